name: Three Tasks Before Morning
type: worx-spell
icon: hourglass
tint: violet
system:
  description: >-
    A spell of Ring shaping. Tell of a prisoner who must sort the millet, empty the pond and count the stars. Those who
    believe it can do nothing else until they have finished one task per point of width.


    *An addition of this project.*
  magic: shaping
  rank: 2
  skill: lore
