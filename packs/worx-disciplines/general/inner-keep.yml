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
      text: You shut the door on the noise, even the noise of your own heart. One Sense, Knowledge, Command or Charm roll takes no penalty from harmful conditions or from a Passion that you are acting against.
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
      text: There is space inside your walls for others. Your Integrity roll can gobble an attempt to sway you, however high its set, and on a success each companion that you target cancels two points of penalty on their defences for the scene.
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
      text: Orders and longings that are not yours slide off the walls. No rank or spell can force a Passion on you, or forbid you to act.
      ours: true
      duration: permanent
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      grants:
        - { kind: immune, options: [passion, bar] }
    - name: I Am Who I Am
      text: You say your own name, and it is the end of the argument. This Integrity roll gobbles any attempt to sway you, however wide or high its set, and clears one tic of your Great Curse. If you roll no set, you may turn your two highest waste dice into one.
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
