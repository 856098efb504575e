name: Set Down the Stone
type: charm
icon: meditation
system:
  description: >-
    You sit for an hour with the worst thing in you, until it has nothing left to say. Once a scene, remove
    one point of Limit.
  cost: { motes: 10, willpower: 2 }
  trait: integrity
  minTrait: 4
  minEssence: 3
  type: simple
  duration: Instant
  typeNote: Dramatic Action
  isOncePerScene: true
  prerequisites: [Remember Why You Came]
  effects:
    - { kind: easeLimit, amount: 1 }
