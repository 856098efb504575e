name: The Wheel Comes Round
type: charm
icon: clockwise-rotation
tint: white
system:
  description: >-
    What they put in at one side comes back at the other. In Millstone Form, add 4 to your soak against one
    attack, and counterattack it.
  cost: { motes: 4 }
  trait: martialArts
  minTrait: 5
  minEssence: 3
  type: reflexive
  keywords: [Combo-OK, Counterattack]
  duration: Instant
  step: 2
  needsActive: Millstone Form
  prerequisites: [Caught Between the Stones]
  effects:
    - { kind: soak, amount: 4 }
    - { kind: counter }
