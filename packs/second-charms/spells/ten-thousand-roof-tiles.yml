name: Ten Thousand Roof Tiles
type: spell
icon: stone-pile
tint: green
system:
  description: >-
    Every tile, slate and shard for a mile around arrives at once, edge first. The neighbours will want to
    speak to you when it rains.


    Attack a foe and everyone within 10 yards of them with Perception + Occult, adding two successes. A hit
    deals 6 lethal damage, plus your Essence and the spare successes.
  circle: 1
  cost: { motes: 15, willpower: 1 }
  target: A foe in sight, and all within 10 yards
  duration: Instant
  use: attack
  harm: { amount: 6, kind: lethal }
  radius: 10
  effects: [{ kind: success, amount: 2 }]
