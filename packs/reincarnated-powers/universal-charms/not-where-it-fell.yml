name: Not Where It Fell
type: reincarnated-power
icon: dodging
tint: white
system:
  description: >-
    It turns out that you were standing a step to the left. Add 2 to your Evasion against one attack. _Our
    addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: reflexive
  minimums: [{ ability: Athletics, rating: 2 }]
  effects: [{ kind: evasion, amount: 2 }]
