name: Iron Remembers the Ghost
type: charm
icon: ghost
system:
  description: >-
    You whisper to your weapon what it was forged to hate. This attack deals aggravated damage, which only
    armour soaks.
  cost: { motes: 3 }
  trait: occult
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK, Obvious]
  duration: Instant
  serves: any
  prerequisites: [Salt on the Eyelids]
  effects:
    - { kind: aggravated }
