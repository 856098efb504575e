name: Diamond
type: material
icon: cut-diamond
tint: white
system:
  description: >-
    In Creation, any gem will become diamond if it is ground up and treated for a month with acid, weight,
    fire and frost, which drive out its elemental nature. What remains is light and extremely hard. The best
    has no colour left at all.


    Its points find a way in: a weapon's Overwhelming, the fewest damage dice that it rolls once past soak,
    rises by 2. Armour of it gains 2 Hardness.


    *This quirk is this project's own.*
  tier: lesser
  family: diamond
  resources: 4
  melee: { overwhelming: 2 }
  ranged: { overwhelming: 2 }
  armour: { hardness: 2 }
