name: The Tongue Goes Numb
type: charm
icon: mute
tint: green
system:
  description: >-
    It starts at the fingertips and works inward. In Bitter Tea Form, make a touch attack. If it lands, the
    target loses two dice from Physical rolls for the scene.
  cost: { motes: 4 }
  trait: martialArts
  minTrait: 4
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK, Touch]
  duration: Instant
  needsActive: Bitter Tea Form
  prerequisites: [Bitter Tea Form]
  effects:
    - { kind: touch }
    - { kind: hinder, amount: 2, detail: physical, who: target, when: hit }
