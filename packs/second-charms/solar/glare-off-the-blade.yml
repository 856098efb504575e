name: Glare off the Blade
type: charm
icon: sunbeams
system:
  description: >-
    They get the whole noon in their eyes. If this Melee attack hits, the target loses a die from Physical
    rolls for the scene.
  cost: { motes: 3 }
  trait: melee
  kinds: [solar]
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK, Obvious]
  duration: Instant
  effects:
    - { kind: hinder, amount: 1, detail: physical, who: target, when: hit }
