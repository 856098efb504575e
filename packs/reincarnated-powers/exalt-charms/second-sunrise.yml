name: Second Sunrise
type: reincarnated-power
icon: sunset
system:
  description: >-
    They saw you go down, and now they have to shade their eyes. Regain Health equal to 2 + your Essence,
    and shake off every hold, hindrance and hostile Power. You can do this even at 0 Health. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Solar
  cost: { motes: 4 }
  activation: reflexive
  oncePer: day
  minimums: [{ ability: Endurance, rating: 2 }]
  effects:
    - { kind: heal, amount: 2, addsEssence: true, on: self }
    - { kind: free, on: self }
