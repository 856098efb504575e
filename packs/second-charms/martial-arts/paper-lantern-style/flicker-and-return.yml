name: Flicker and Return
type: charm
icon: candle-flame
tint: red
system:
  description: >-
    The flame is back on its wick before anyone saw it leave. This Martial Arts attack is a tick quicker, to
    no less than Speed 3, and does not lower your DV.
  cost: { motes: 2 }
  trait: martialArts
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: speed, amount: 1 }
    - { kind: poise, amount: 1 }
