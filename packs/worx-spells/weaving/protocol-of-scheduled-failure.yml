name: Protocol of Scheduled Failure
type: worx-spell
icon: gears
tint: brass
system:
  description: >-
    You file notice that a foe's parts have reached the end of their service. Small brass spiders arrive and
    pull pieces out of that foe, whether it is a machine or not. It takes killing equal to the width, ignoring 1 armour.


    *An addition of this project.*
  magic: weaving
  rank: 3
  skill: lore
  damage: { killing: { byWidth: true }, pierce: 1 }
