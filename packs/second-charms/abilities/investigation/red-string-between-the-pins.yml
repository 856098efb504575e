name: Red String Between the Pins
type: charm
icon: sewing-string
system:
  description: >-
    This clue belongs beside that one, and suddenly there is a shape. Once a scene, if this Investigation
    roll succeeds, add three successes to the extended roll that you began most recently, unless it is for
    crafting.
  cost: { motes: 4 }
  trait: investigation
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  prerequisites: [The Thread That Does Not Belong]
  effects:
    - { kind: progress, amount: 3, when: success }
