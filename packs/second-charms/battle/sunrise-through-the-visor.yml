name: Sunrise Through the Visor
type: charm
icon: visored-helm
system:
  description: >-
    Light finds every chink, and the point follows it in. A Melee attack becomes piercing, so it halves the
    soak and Hardness of the target's armour.
  cost: { motes: 3 }
  trait: melee
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [Noon Shadow Cut]
  effects:
    - { kind: piercing }
