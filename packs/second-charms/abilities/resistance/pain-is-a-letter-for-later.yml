name: Pain Is a Letter for Later
type: charm
icon: bandaged
system:
  description: >-
    You note the wound and put it aside unopened. For the scene, ignore two points of wound penalty on your
    rolls and DVs.
  cost: { motes: 3 }
  trait: resistance
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: One scene
  serves: any
  effects:
    - { kind: ignoreWounds, amount: 2 }
