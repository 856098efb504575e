name: The Hungry Dancer
type: discipline
icon: flame-spin
tint: red
system:
  key: hungryDancer
  group: restricted
  family: elemental
  description: "The path of fire: never twice in one place, and never full."
  ranks:
    - name: Flicker
      text: Nobody can say where a flame will be next. Add two stunt dice to a dodge.
      ours: true
      requires:
        - { kind: aspect, options: [fire] }
      roll:
        use: defence
        skills: [dodge]
        effects:
          - { kind: stunt, amount: 2 }
    - name: Kindled Edge
      text: Fire runs along your weapon and leans towards the enemy. If this attack hits, it deals 1 more killing.
      ours: true
      requires:
        - { kind: aspect, options: [fire] }
        - { kind: essence, amount: 2 }
      roll:
        use: attack
        effects:
          - { kind: killing, amount: 1 }
    - name: Anything Is Fuel
      text: Failure feeds you as well as success does. Add a die to a Body or Coordination roll, and on its card you may turn your two highest waste dice into a pair, at the lower of their faces.
      ours: true
      requires:
        - { kind: aspect, options: [fire] }
        - { kind: essence, amount: 2 }
      roll:
        stats: [body, coordination]
        effects:
          - { kind: bonus, amount: 1 }
          - { kind: salvage, amount: 1 }
    - name: Sparks in Dry Grass
      text: Your temper leaps from you into the crowd. Add two dice to Inspire, Intimidate or Perform, and on a success every target adds two dice to their next roll.
      when: Stirring strong feeling
      ours: true
      requires:
        - { kind: aspect, options: [fire] }
        - { kind: essence, amount: 3 }
      roll:
        skills: [inspire, intimidate, perform]
        effects:
          - { kind: bonus, amount: 2 }
          - { kind: aid, amount: 2 }
    - name: Bonfire Heart
      text: You stop being a person who is on fire and become a fire. For the scene, each of your hits adds two area dice and is also a Morale Attack equal to your Essence.
      ours: true
      duration: scene
      requires:
        - { kind: aspect, options: [fire] }
        - { kind: essence, amount: 4 }
        - { kind: excellency, options: [terrestrial] }
      roll:
        use: attack
        effects:
          - { kind: area, amount: 2 }
          - { kind: morale, amount: 0, plus: essence }
