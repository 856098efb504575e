name: "Blown Out, Lit Elsewhere"
type: charm
icon: smoking-orb
tint: red
system:
  description: >-
    The blow puts out a light, and you are the next one along. In Paper Lantern Form, perfectly dodge one
    attack that you know is coming, and take your next action two ticks sooner.
  cost: { motes: 6 }
  trait: martialArts
  minTrait: 5
  minEssence: 3
  type: reflexive
  keywords: [Combo-OK, Obvious, Perfect]
  duration: Instant
  step: 2
  needsActive: Paper Lantern Form
  prerequisites: [Moths Cannot Help It]
  effects:
    - { kind: perfectDodge }
    - { kind: hasten, amount: 2, when: defence }
