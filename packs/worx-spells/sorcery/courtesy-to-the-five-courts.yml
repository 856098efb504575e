name: Courtesy to the Five Courts
type: worx-spell
icon: tornado
tint: green
system:
  description: >-
    A Salinan rite, which holds that the world is glad to be asked. Lay out a gift for each element, and an
    elemental comes to choose one. It serves for a month per point of width.


    *An addition of this project.*
  magic: sorcery
  rank: 2
  skill: haggle
  summons: elemental
