name: The Tide Returns
type: discipline
icon: big-wave
tint: black
system:
  key: tideReturns
  group: restricted
  family: elemental
  description: "The path of water: it gives way, comes back, and has the cliff in the end."
  ranks:
    - name: Born to the Deep
      text: Water holds you up and never holds you back. While you are in it, cancel three points of penalty on a roll.
      when: In or under water
      ours: true
      requires:
        - { kind: aspect, options: [water] }
      roll:
        effects:
          - { kind: ease, amount: 3 }
    - name: Shape of the Vessel
      text: You take the shape that the company expects. After rolling Lie, Graces or Stealth to pass as something else, you may make your set 1 wider and 1 lower, or 1 higher and 1 narrower.
      when: Passing as something you are not
      ours: true
      requires:
        - { kind: aspect, options: [water] }
        - { kind: essence, amount: 2 }
      roll:
        skills: [lie, graces, stealth]
        effects:
          - { kind: squish, amount: 1 }
          - { kind: stretch, amount: 1 }
    - name: Finding the Crack
      text: Water gets into everything in the end. This attack ignores as much armour as your Essence.
      ours: true
      requires:
        - { kind: aspect, options: [water] }
        - { kind: essence, amount: 2 }
      roll:
        use: attack
        effects:
          - { kind: pierce, amount: 0, plus: essence }
    - name: Undertow
      text: Your blow drags at the enemy long after it lands. Whoever you hit loses a die from their next roll, and has two curse dice in it.
      ours: true
      requires:
        - { kind: aspect, options: [water] }
        - { kind: essence, amount: 3 }
      roll:
        use: attack
        effects:
          - { kind: curse, amount: 2 }
          - { kind: hinder, amount: 1 }
    - name: The Seventh Wave
      text: Six waves break, and the seventh takes the wall. When you try again at something that has already beaten you, the roll has two master dice.
      when: Trying again after a failure
      ours: true
      requires:
        - { kind: aspect, options: [water] }
        - { kind: essence, amount: 4 }
        - { kind: excellency, options: [terrestrial] }
      roll:
        effects:
          - { kind: master, amount: 2 }
