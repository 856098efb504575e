name: Half a Step Outside
type: reincarnated-power
icon: spectre
tint: silver
system:
  description: >-
    You lean into the spirits' side of the world, and the blow has nothing to land on. Add 1 to your Evasion
    against one attack, and slip every hold, hindrance and hostile Power that is on you. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Lunar
  cost: { motes: 3 }
  activation: reflexive
  minimums: [{ ability: Spirits, rating: 2 }]
  effects:
    - { kind: evasion, amount: 1 }
    - { kind: free, on: self }
