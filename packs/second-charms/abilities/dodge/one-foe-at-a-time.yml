name: One Foe at a Time
type: charm
icon: avoidance
system:
  description: >-
    Their fifth swing finds you as fresh as their first. Against one attack, ignore onslaught: the 1 DV that
    you lose for each earlier attack in the same flurry.
  cost: { motes: 1 }
  trait: dodge
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  step: 2
  prerequisites: [Light Foot on the Stair]
  effects:
    - { kind: noOnslaught }
