name: Salt Across the Threshold
type: reincarnated-power
icon: exit-door
tint: green
system:
  description: >-
    You declare the whole world to be your house, and one spirit to have outstayed its welcome. This
    banishes a targeted demon, ghost or elemental of the First Circle. _Our addition._
  source: spell
  tier: lesser
  cost: { sorcerous: 6 }
  activation: simple
  minimums: [{ ability: Occult, rating: 2 }]
  banishes: true
