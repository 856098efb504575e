name: The Year's Unlocked Night
type: reincarnated-power
icon: evil-tower
tint: green
system:
  description: >-
    On the first night of Calibration you let in one of the great souls of Hell. Historians will date things
    from it.
  source: spell
  tier: capstone
  cost: { sorcerous: 15 }
  activation: simple
  minimums: [{ ability: Occult, rating: 5 }]
  summons: demon
