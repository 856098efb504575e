name: Courtesy to the Five Courts
type: worx-spell
icon: tornado
tint: green
system:
  description: >-
    You lay out a gift for each of the five elements and ask politely for help. An elemental comes to choose
    one, and serves you for a month per point of width.


    *An addition of this project.*
  magic: sorcery
  rank: 2
  skill: haggle
  summons: elemental
