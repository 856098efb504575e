name: Road Remembers Me
type: reincarnated-power
icon: compass
tint: white
system:
  description: >-
    You know where north, water and shelter lie, on any land or sea. For the day, add 2 dice to Navigation
    rolls, and lose none for being outside your specialty. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: simple
  duration: day
  minimums: [{ ability: Navigation, rating: 1 }]
  abilities: [Navigation]
  effects:
    - { kind: dice, amount: 2 }
    - { kind: anySpecialty }
