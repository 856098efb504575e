name: The Hair on the Neck
type: charm
icon: awareness
system:
  description: >-
    Something in you was listening all along. Use your full DV against one unexpected attack, which would
    otherwise face DV 0.
  cost: { motes: 2 }
  trait: awareness
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  step: 2
  effects:
    - { kind: alert }
