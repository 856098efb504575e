name: Forty Days in a Week
type: charm
icon: barracks-tent
system:
  description: >-
    Under your eye, nobody makes the same mistake twice. After a day of drill, each of your targets shortens
    their most recent training by a week, plus a day for each of your dots in Command or War.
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
