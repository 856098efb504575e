name: Gossamer
type: material
icon: fairy-wings
tint: violet
system:
  description: >-
    Dreams, spun into solid thread by the Fair Folk, whom it suits. Once attuned, a weapon of it can strike
    more often, and armour is lighter to wear. Whatever is made of it counts as an artifact of the Wyld.


    *Its figures are this project's own.*
  tier: magical
  family: wyld
  kin: [raksha]
  melee: { defence: 1, rate: 1 }
  ranged: { rate: 1 }
  armour: { mobility: 1, fatigue: -1 }
