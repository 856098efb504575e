name: The Toll of the Narrow Bridge
type: worx-spell
icon: stone-bridge
tint: violet
system:
  description: >-
    A spell of Ring shaping. Any path becomes a bridge, and you its keeper. For an hour per point of width, nobody who
    believes it can pass without paying what you ask.


    *An addition of this project.*
  magic: shaping
  rank: 2
  skill: haggle
