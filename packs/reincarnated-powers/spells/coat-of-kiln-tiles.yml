name: Coat of Kiln Tiles
type: reincarnated-power
icon: scale-mail
tint: green
system:
  description: >-
    Glazed plates rise from the ground and settle over you. You have +2 Soak for the scene. _Our addition._
  source: spell
  tier: lesser
  cost: { sorcerous: 4 }
  activation: simple
  duration: scene
  minimums: [{ ability: Occult, rating: 2 }]
  effects: [{ kind: soak, amount: 2 }]
