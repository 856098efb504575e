name: The Thing on the Stairs
type: worx-spell
icon: spectre
tint: violet
system:
  description: >-
    A spell of Cup shaping. Tell of something that is coming up, one step at a time. For an hour per point of width,
    those who believe it will not open any door.


    *An addition of this project.*
  magic: shaping
  rank: 2
  skill: intimidate
