name: Forty Days in a Week
type: charm
icon: barracks-tent
system:
  description: >-
    Under your eye, nobody makes the same mistake twice. Once a scene, after a day of drill, each of your
    targets shortens their most recent training by a week, plus a day for each of your dots in Command or
    War. Choose up to one target for each dot of your Essence.
  cost: { motes: 8, willpower: 1 }
  trait: command
  minTrait: 4
  minEssence: 3
  type: simple
  duration: Instant
  typeNote: Dramatic Action
  isOncePerScene: true
  prerequisites: [Shoulder to Shoulder]
  mostTargets: essence
  effects:
    - { kind: tutor, amount: 7, plus: trait, who: target }
