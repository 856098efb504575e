name: The Empty Chair
type: worx-spell
icon: candle-skull
tint: silver
system:
  description: >-
    An Ajaian courtesy: set a place, and talk to it until it answers. The ghost serves for a month per point
    of width.


    *An addition of this project.*
  magic: necromancy
  rank: 2
  skill: fascinate
  summons: ghost
