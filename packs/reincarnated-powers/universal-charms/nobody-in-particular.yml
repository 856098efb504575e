name: Nobody in Particular
type: reincarnated-power
icon: hood
tint: white
system:
  description: >-
    When someone tries to read you, they find only a face in a crowd. Add 2 to your Guile against one roll.
    _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: reflexive
  minimums: [{ ability: Subterfuge, rating: 2 }]
  effects: [{ kind: guile, amount: 2 }]
