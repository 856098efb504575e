name: Borrowed Numbness
type: charm
icon: poppy
system:
  description: >-
    You press a point behind the ear, and the pain goes to wait outside. For the scene, your target ignores
    three points of wound penalty.
  cost: { motes: 3 }
  trait: medicine
  minTrait: 2
  minEssence: 2
  type: simple
  speed: 4
  dvPenalty: 1
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  prerequisites: [Cool Hand on the Brow]
  mostTargets: one
  effects:
    - { kind: ignoreWounds, amount: 3, who: target }
