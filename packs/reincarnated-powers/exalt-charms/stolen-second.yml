name: Stolen Second
type: reincarnated-power
icon: stopwatch
tint: black
system:
  description: >-
    You spend a moment that you saved from some dull afternoon. Gain 3 Impulse, and move 2 higher in the
    order from the next round. _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 3 }
  activation: reflexive
  oncePer: scene
  minimums: [{ ability: Time, rating: 1 }]
  lineage: Nocturnal
  effects:
    - { kind: impulse, amount: 3 }
    - { kind: hasten, amount: 2 }
