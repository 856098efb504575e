name: Dragon's Scale
type: reincarnated-power
icon: dorsal-scales
tint: red
system:
  description: >-
    Where a blow lands, your skin turns for a moment to stone, ice, bark or flame. Add 2 to your Soak
    against one attack. _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 3 }
  activation: reflexive
  minimums: [{ ability: Endurance, rating: 1 }]
  effects: [{ kind: soak, amount: 2 }]
  lineage: Terrestrial
