name: The Blade My Father Left Me
type: worx-spell
icon: broadsword
tint: violet
system:
  description: >-
    A spell of Sword shaping. Tell where your father's weapon has been hidden all these years, and reach in. It is
    any weapon that you like, for an hour per point of width, and a reed afterwards.


    *An addition of this project.*
  magic: shaping
  rank: 2
  skill: fight
