name: Bark over the Wound
type: charm
icon: oak
tint: red
system:
  description: >-
    You grow rings, and keep your hurts among the inner ones. For the scene, add 2 to your soak and three
    successes against poison, and ignore one point of wound penalty.
  cost: { motes: 6 }
  trait: survival
  kinds: [terrestrial]
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  serves: any
  prerequisites: [Sap Rises, The Hill Lends a Shoulder]
  effects:
    - { kind: soak, amount: 2 }
    - { kind: ignoreWounds, amount: 1 }
    - { kind: resistance, amount: 3, detail: poison }
