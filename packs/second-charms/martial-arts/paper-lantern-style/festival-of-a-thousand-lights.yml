name: Festival of a Thousand Lights
type: charm
icon: firework-rocket
tint: red
system:
  description: >-
    The whole street is lanterns, and each of them is you. In Paper Lantern Form, make four Martial Arts
    attacks without flurry penalties. Whenever one wounds, its target must also resist fire that deals two
    dice of damage, with Stamina + Resistance at difficulty 3.
  cost: { motes: 10, willpower: 1 }
  trait: martialArts
  minTrait: 5
  minEssence: 4
  type: extraAction
  keywords: [Combo-OK, Obvious]
  duration: Instant
  needsActive: Paper Lantern Form
  prerequisites: [The Paper Catches, "Blown Out, Lit Elsewhere"]
  effects:
    - { kind: attacks, amount: 4 }
    - { kind: venom, amount: 2, detail: fire }
