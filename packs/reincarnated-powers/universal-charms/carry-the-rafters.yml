name: Carry the Rafters
type: reincarnated-power
icon: weight-lifting-up
tint: white
system:
  description: >-
    You set your back, and bear what would crush an ox. For the scene you have +1 Soak, and add 2 dice to
    Endurance rolls. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: simple
  duration: scene
  minimums: [{ ability: Endurance, rating: 1 }]
  effects: [{ kind: soak, amount: 1 }, { kind: dice, amount: 2 }]
  abilities: [Endurance]
