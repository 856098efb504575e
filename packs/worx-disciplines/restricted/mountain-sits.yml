name: The Mountain Sits
type: discipline
icon: mountains
tint: white
system:
  key: mountainSits
  group: restricted
  family: elemental
  description: "The path of earth: weight, patience and a hide like a cliff."
  ranks:
    - name: Roots of Stone
      text: The ground lends you its weight. While you stand on earth or stone, add two bonus dice to Vigor, Athletics or Integrity, and a hit cannot knock a die from that set.
      when: Standing on earth or stone
      ours: true
      requires:
        - { kind: aspect, options: [earth] }
      roll:
        skills: [vigor, athletics, integrity]
        effects:
          - { kind: bonus, amount: 2 }
          - { kind: firm }
    - name: Flint Skin
      text: Your skin goes grey and strikes sparks. With no roll, your armour rises by 1 until the next round ends.
      ours: true
      requires:
        - { kind: aspect, options: [earth] }
        - { kind: essence, amount: 2 }
      roll:
        use: none
        effects:
          - { kind: condition, option: armour, amount: 1, lasts: round, text: Flint skin, on: self }
    - name: Rockfall Fist
      text: Your blow comes down like a boulder off a cliff. It deals 2 more shock, and on its card you may squish the set, making it 1 wider and 1 lower.
      ours: true
      requires:
        - { kind: aspect, options: [earth] }
        - { kind: essence, amount: 2 }
      roll:
        use: attack
        effects:
          - { kind: squish, amount: 1 }
          - { kind: shock, amount: 2 }
    - name: Granite Mantle
      text: Slabs of rock climb your body and settle like a coat. For the scene, your armour rises by 2.
      ours: true
      duration: scene
      requires:
        - { kind: aspect, options: [earth] }
        - { kind: essence, amount: 3 }
      grants:
        - { kind: armour, amount: 2 }
    - name: The Mountain Stands Up
      text: The ground bucks under your enemies. A hit adds area dice equal to your Essence, and the victim loses two dice from their next roll.
      ours: true
      requires:
        - { kind: aspect, options: [earth] }
        - { kind: essence, amount: 4 }
        - { kind: kind, options: [god, elemental] }
      roll:
        use: attack
        effects:
          - { kind: area, amount: 0, plus: essence }
          - { kind: hinder, amount: 2 }
