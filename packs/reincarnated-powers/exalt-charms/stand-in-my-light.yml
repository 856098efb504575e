name: Stand in My Light
type: reincarnated-power
icon: shield-echoes
system:
  description: >-
    You step in front of a friend, and your shadow is the safest place on the field. For a round, one ally
    uses your DV if it is higher than their own, and has +2 Resolve. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Solar
  cost: { motes: 3 }
  activation: reflexive
  mostTargets: 1
  minimums: [{ ability: Close Combat, rating: 1 }]
  effects:
    - { kind: guard }
    - { kind: resolve, amount: 2, on: targets }
