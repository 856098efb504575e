name: Whistle Up the Weather's Kin
type: reincarnated-power
icon: tornado
tint: green
system:
  description: >-
    Two fingers, one long note, and an elemental comes over the hill to see who has the cheek.
  source: spell
  tier: lesser
  cost: { sorcerous: 6 }
  activation: simple
  minimums: [{ ability: Occult, rating: 1 }]
  summons: elemental
