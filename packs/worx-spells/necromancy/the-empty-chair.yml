name: The Empty Chair
type: worx-spell
icon: candle-skull
tint: silver
system:
  description: >-
    You set a place at table for someone dead, and talk to the chair until it answers. The ghost comes, and
    serves you for a month per point of width.


    *An addition of this project.*
  magic: necromancy
  rank: 2
  skill: fascinate
  summons: ghost
