name: The Heir With the Birthmark
type: worx-spell
icon: crown
tint: violet
system:
  description: >-
    A spell of Staff shaping. Point to anyone, and tell how they were stolen from the cradle. For a day per point of
    width, those who believe it owe that person fealty.


    *An addition of this project.*
  magic: shaping
  rank: 3
  skill: fascinate
