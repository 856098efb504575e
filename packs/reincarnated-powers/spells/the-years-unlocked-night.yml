name: The Year's Unlocked Night
type: reincarnated-power
icon: evil-tower
tint: green
system:
  description: >-
    On the first night of Calibration, the five days between one year and the next, you let in one of the
    great souls of Hell. This summons and binds a demon of the Third Circle. Historians will date things
    from it. _Our addition._
  source: spell
  tier: capstone
  cost: { sorcerous: 15 }
  activation: simple
  minimums: [{ ability: Occult, rating: 5 }]
  summons: demon
