name: Grain Goes Under
type: charm
icon: foot-trip
tint: white
system:
  description: >-
    A hip, a heel and a slow half turn. If this Martial Arts attack hits, the target falls prone.
  cost: { motes: 3 }
  trait: martialArts
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: inflict, detail: prone, who: target, when: hit }
