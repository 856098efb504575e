name: Whistle Up the Weather's Kin
type: reincarnated-power
icon: tornado
tint: green
system:
  description: >-
    You give one long whistle, and something comes over the hill to see who has the cheek. This summons and
    binds an elemental. _Our addition._
  source: spell
  tier: lesser
  cost: { sorcerous: 6 }
  activation: simple
  minimums: [{ ability: Occult, rating: 1 }]
  summons: elemental
