name: Count the Cooking Fires
type: charm
icon: campfire
system:
  description: >-
    A glance at how they stand tells you what they had for breakfast and how long they will last. Learn your
    target's DV, MDV, soak, health and motes.
  cost: { motes: 2 }
  trait: command
  minTrait: 1
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  mostTargets: one
  effects:
    - { kind: readFigures }
