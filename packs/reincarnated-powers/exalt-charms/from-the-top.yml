name: From the Top
type: reincarnated-power
icon: anticlockwise-rotation
tint: black
system:
  description: >-
    You wind yourself back to before you had shown your hand. One limited Power that you have used is ready
    again, and your anima returns to Dim. _Our addition._
  source: exaltCharm
  tier: greater
  lineage: Nocturnal
  cost: { motes: 5 }
  activation: free
  oncePer: day
  minimums: [{ ability: Time, rating: 3 }]
  effects:
    - { kind: renew }
    - { kind: dim, amount: 3 }
