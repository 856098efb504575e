name: I Packed One of Those
type: reincarnated-power
icon: knapsack
tint: black
system:
  description: >-
    In one of the mornings that you might have had, you thought of this. State a Fact about some small
    preparation that you could have made today, such as a rope packed or a door left unbarred. It holds for
    the scene, and you can roll it at 3 dots. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Nocturnal
  cost: { motes: 3 }
  activation: reflexive
  oncePer: day
  minimums: [{ ability: Luck, rating: 1 }]
  effects:
    - { kind: fact }
