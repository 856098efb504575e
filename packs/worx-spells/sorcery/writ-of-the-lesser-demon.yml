name: Writ of the Lesser Demon
type: worx-spell
icon: daemon-skull
tint: green
system:
  description: >-
    Read out the terms on which Malfeas surrendered, and a demon of the First Circle must come to hear them.
    It serves for one month per point of width. Bargain with Haggle instead, and it may even serve gladly.


    *An addition of this project.*
  magic: sorcery
  rank: 3
  skill: intimidate
  interval: hour
  summons: demon
