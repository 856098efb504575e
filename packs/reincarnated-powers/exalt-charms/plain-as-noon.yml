name: Plain as Noon
type: reincarnated-power
icon: sunbeams
system:
  description: >-
    When you say what you believe, nobody can doubt that you believe it. Add 3 dice to one social action.
    _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 3 }
  activation: supplemental
  minimums: [{ ability: Integrity, rating: 1 }]
  effects: [{ kind: dice, amount: 3 }]
  lineage: Solar
  rolls: influence
