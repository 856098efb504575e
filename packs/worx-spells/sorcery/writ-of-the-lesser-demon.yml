name: Writ of the Lesser Demon
type: worx-spell
icon: daemon-skull
tint: green
system:
  description: >-
    You read out the terms on which the demon realm surrendered, and a demon of the First Circle, the
    weakest kind, must come to hear them. It serves for one month per point of width. If you cast with
    Haggle and strike a bargain, it may even serve gladly.


    *An addition of this project.*
  magic: sorcery
  rank: 3
  skill: intimidate
  interval: hour
  summons: demon
