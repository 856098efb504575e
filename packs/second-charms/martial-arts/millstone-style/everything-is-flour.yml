name: Everything Is Flour
type: charm
icon: dust-cloud
tint: white
system:
  description: >-
    Kings and barley come out much the same. In Millstone Form, double the raw damage of a Martial Arts
    attack. If it hits, the target is stunned.
  cost: { motes: 10, willpower: 1 }
  trait: martialArts
  minTrait: 5
  minEssence: 4
  type: supplemental
  keywords: [Combo-OK, Obvious]
  duration: Instant
  needsActive: Millstone Form
  prerequisites: [Husk and Kernel, The Wheel Comes Round]
  effects:
    - { kind: doubling, amount: 1 }
    - { kind: inflict, detail: stunned, who: target, when: hit }
