name: Hailstones of Salt
type: reincarnated-power
icon: ice-spear
tint: green
system:
  description: >-
    A white squall scours a whole courtyard, and nothing grows there for a year. Each target loses 3 Health,
    with no roll. _Our addition._
  source: spell
  tier: lesser
  cost: { sorcerous: 4 }
  activation: simple
  minimums: [{ ability: Occult, rating: 1 }]
  effects: [{ kind: harm, amount: 3 }]
