name: The Horizon Leans Closer
type: charm
icon: horizon-road
system:
  description: >-
    Distance is a rumour, and you have stopped believing it. This shot or throw reaches anything that you
    can see, and loses no successes to range.
  cost: { motes: 2 }
  trait: ranged
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: farShot }
