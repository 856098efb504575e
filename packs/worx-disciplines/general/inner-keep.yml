name: The Inner Keep
type: discipline
icon: brain
tint: blue
system:
  key: innerKeep
  group: restricted
  family: general
  description: The path of mental defence. Its students build a fortress behind the eyes, one wall at a time, and are careful who is given a key.
  ranks:
    - name: Who Goes There
      text: Nothing reaches your thoughts without being challenged at the gate. When your Integrity roll succeeds, ask the GM who is working on you, what they want, or whether there is magic in it.
      ours: true
      requires:
        - { kind: pool }
      roll:
        use: defence
        skills: [integrity]
        effects:
          - kind: ask
            amount: 1
            text: |-
              Who is trying to move me?
              What do they want me to do?
              Is there magic in it?
    - name: A Quiet Room
      text: You shut the door on the noise, even the noise of your own heart. One roll of the mind or the tongue takes no penalty from harmful conditions or from a Passion that you are acting against.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        stats: [sense, knowledge, command, charm]
        effects:
          - { kind: ignore, option: hindrances }
          - { kind: ignore, option: passions }
    - name: Shelter for Guests
      text: There is space inside your walls for others. Your Integrity can gobble influence of any height, and on a success each companion that you target cancels two points of penalty on their defences for the scene.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: defence
        skills: [integrity]
        effects:
          - { kind: anyHeight }
          - { kind: condition, option: ease, amount: 2, rolls: defence, text: Sheltered mind }
    - name: No Foreign Banner
      text: Orders and longings that are not yours slide off the walls. No rank can give you a Passion, or forbid you to act.
      ours: true
      duration: permanent
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      grants:
        - { kind: immune, options: [passion, bar] }
    - name: I Am Who I Am
      text: You say your own name, and it is the end of the argument. This Integrity roll gobbles any influence whatever its width or height, and clears one tic of your Great Curse. If you roll no set, pair two waste dice on the card.
      when: Someone is working on your mind
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 4 }
        - { kind: excellency, options: [solar, infernal, abyssal, lunar, sidereal] }
      roll:
        use: defence
        skills: [integrity]
        effects:
          - { kind: flawless }
          - { kind: salvage, amount: 1 }
          - { kind: soothe, amount: 1, on: self }
