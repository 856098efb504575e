name: Sworn Under the Peach Tree
type: worx-spell
icon: peach
tint: violet
system:
  description: >-
    A spell of Staff shaping. Tell how you and your listeners once swore to die on the same day. They remember the
    blossom, and are your sworn kin for a day per point of width.


    *An addition of this project.*
  magic: shaping
  rank: 2
  skill: fascinate
