name: Rooted Oath
type: reincarnated-power
icon: tree-roots
tint: white
system:
  description: >-
    You remember a promise that you made, and let the argument break upon it. Add 2 to your Resolve against
    one roll. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 2 }
  activation: reflexive
  minimums: [{ ability: Integrity, rating: 1 }]
  effects: [{ kind: resolve, amount: 2 }]
