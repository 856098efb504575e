name: Millstone Form
type: charm
icon: stone-wheel
tint: white
system:
  description: >-
    You begin to turn, heavy and patient, and do not mean to stop. For the scene, add 2 to your soak, and
    you cannot be knocked down. Your Martial Arts hits that get past soak roll at least four dice of damage.
  cost: { motes: 6 }
  trait: martialArts
  minTrait: 4
  minEssence: 2
  type: simple
  keywords: [Combo-OK, Form-type, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  prerequisites: [Set the Lower Stone, Grain Goes Under]
  effects:
    - { kind: soak, amount: 2 }
    - { kind: immunity, detail: prone }
    - { kind: minimum, amount: 4 }
