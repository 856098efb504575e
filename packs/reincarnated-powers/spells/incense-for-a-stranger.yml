name: Incense for a Stranger
type: reincarnated-power
icon: candle-skull
tint: green
system:
  description: >-
    You mourn someone whom nobody else does, and they are grateful enough to come and work. This summons and
    binds a ghost. _Our addition._
  source: spell
  tier: lesser
  cost: { sorcerous: 6 }
  activation: simple
  minimums: [{ ability: Occult, rating: 1 }]
  summons: ghost
