name: Knock at the Brass Door
type: reincarnated-power
icon: daemon-skull
tint: green
system:
  description: >-
    At sundown you knock three times on the empty air, and something answers. This summons and binds a demon
    of the First Circle. It does good work, and some small trouble always comes of it. _Our addition._
  source: spell
  tier: lesser
  cost: { sorcerous: 8 }
  activation: simple
  minimums: [{ ability: Occult, rating: 1 }]
  summons: demon
