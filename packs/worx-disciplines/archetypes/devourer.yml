name: The Devourer
type: discipline
icon: leeching-worm
tint: blood
system:
  key: devourer
  group: restricted
  family: archetype
  description: Other people are so full of life, and they do so little with it. This path is not evil in itself, as its students often point out.
  ranks:
    - name: The Smell of Plenty
      text: Hunger is a very exact sense. On a success, ask the GM who holds the most Essence, who is weakest, or what power was lately used here.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [intuition, awareness]
        effects:
          - kind: ask
            amount: 1
            text: |-
              Who here holds the most Essence?
              Who here is weakest or worst hurt?
              What power has been used here lately?
    - name: A Little off the Top
      text: Some of what spills from them never reaches the ground. When you hit, clear 1 of your own shock.
      ours: true
      requires:
        - { kind: pool }
      roll:
        use: attack
        effects:
          - { kind: heal, amount: 1, on: self }
    - name: Drink the Light
      text: You bite down on the bright part. Once a scene and for no motes, your hit takes 4 motes from the victim's pool, if they keep one, and gives you 3.
      when: The target has Essence of its own
      ours: true
      motes: 0
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: attack
        once: true
        effects:
          - { kind: burn, amount: 4 }
          - { kind: motes, amount: 3, on: self }
    - name: I Will Have That Too
      text: Their strength fits you rather well. When you hit, the victim loses a die from every roll and you add a die to your Body rolls, until the scene ends.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        use: attack
        effects:
          - { kind: condition, option: penalty, amount: 1, text: Sapped }
          - { kind: condition, option: bonus, amount: 1, rolls: body, text: Glutted, on: self }
    - name: The Long Swallow
      text: You breathe in, and the whole room grows a year older. Once a scene, your success deals every target 2 shock past any armour. You turn 2 killing into shock, and clear 1 shock as this round and the next end.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
        - { kind: kind, options: [abyssal, infernal, lunar, commonRaksha, nobleRaksha, ghost] }
      roll:
        once: true
        skills: [intimidate, fascinate]
        effects:
          - { kind: harm, amount: 2 }
          - { kind: mend, amount: 2, on: self }
          - { kind: condition, option: regrow, amount: 1, lasts: round, text: Digesting, on: self }
