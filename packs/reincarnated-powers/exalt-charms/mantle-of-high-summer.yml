name: Mantle of High Summer
type: reincarnated-power
icon: sun-radiations
system:
  description: >-
    Daylight hardens about you, and blunts blades and lies alike. For the scene you have +2 Soak and +1
    Resolve. _Our addition._
  source: exaltCharm
  tier: greater
  cost: { motes: 6 }
  activation: simple
  duration: scene
  minimums: [{ ability: Integrity, rating: 3 }]
  effects: [{ kind: soak, amount: 2 }, { kind: resolve, amount: 1 }]
  lineage: Solar
