name: Caught Between the Stones
type: charm
icon: grab
tint: white
system:
  description: >-
    Whatever touches the mill is drawn in. In Millstone Form, a Martial Arts attack that hits also leaves
    the target in a clinch.
  cost: { motes: 4 }
  trait: martialArts
  minTrait: 4
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  needsActive: Millstone Form
  prerequisites: [Millstone Form]
  effects:
    - { kind: inflict, detail: clinched, who: target, when: hit }
