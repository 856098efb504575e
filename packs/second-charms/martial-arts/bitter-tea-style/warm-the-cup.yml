name: Warm the Cup
type: charm
icon: teapot
tint: green
system:
  description: >-
    The first touch is only a courtesy, and tells the host what the guest can bear. If this Martial Arts
    attack hits, learn the target's defences, health and motes.
  cost: { motes: 2 }
  trait: martialArts
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: readFigures, when: hit }
