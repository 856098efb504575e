name: Knock at the Brass Door
type: reincarnated-power
icon: daemon-skull
tint: green
system:
  description: >-
    At sundown you knock on nothing, three times, and a demon of the First Circle answers. It does good
    work, and something always comes of it.
  source: spell
  tier: lesser
  cost: { sorcerous: 8 }
  activation: simple
  minimums: [{ ability: Occult, rating: 1 }]
  summons: demon
