name: Five Dragons, One Breath
type: reincarnated-power
icon: dragon-spiral
tint: red
system:
  description: >-
    You breathe in, and your sworn companions breathe out. As many allies as your Essence regain 3
    Peripheral motes, and add 1 die to every roll for the scene. An ally who has no motes gains 3 Impulse
    instead. _Our addition._
  source: exaltCharm
  tier: greater
  lineage: Terrestrial
  cost: { motes: 6 }
  activation: simple
  oncePer: scene
  targetsAddEssence: true
  minimums: [{ ability: Command, rating: 3 }]
  effects:
    - { kind: dice, amount: 1, on: targets, lasts: scene }
    - { kind: motes, amount: 3, on: targets }
