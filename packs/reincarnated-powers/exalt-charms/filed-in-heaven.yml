name: Filed in Heaven
type: reincarnated-power
icon: scroll-unfurled
tint: violet
system:
  description: >-
    Heaven approved the outcome last season, so the attempt is a formality. Add 4 successes to any one roll.
    _Our addition._
  source: exaltCharm
  tier: greater
  cost: { motes: 6 }
  activation: supplemental
  oncePer: scene
  minimums: [{ ability: Occult, rating: 2 }]
  effects: [{ kind: success, amount: 4 }]
  lineage: Sidereal
