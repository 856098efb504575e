name: Forty Days in a Week
type: charm
icon: barracks-tent
system:
  description: >-
    Under your eye, nobody makes the same mistake twice. After a day of drill, your targets each take a
    week, and a day for each dot of your Ability, off their newest training.
  cost: { motes: 8, willpower: 1 }
  trait: command
  minTrait: 4
  minEssence: 3
  type: simple
  duration: Instant
  typeNote: Dramatic Action
  isOncePerScene: true
  prerequisites: [Shoulder to Shoulder]
  effects:
    - { kind: tutor, amount: 7, plus: trait, who: target }
