name: Eulogy in Advance
type: reincarnated-power
icon: tombstone
tint: blood
system:
  description: >-
    You speak of what someone loves in the past tense, so gently that they begin to mourn it. One of the
    target's full Intimacies, chosen by their player, is Minor for a day. It fails if their Resolve is
    higher than your Essence + Performance. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Abyssal
  cost: { motes: 4 }
  activation: simple
  mostTargets: 1
  resistedBy: resolve
  minimums: [{ ability: Performance, rating: 1 }]
  effects:
    - { kind: weaken }
