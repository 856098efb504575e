name: Second Funeral
type: worx-spell
icon: coffin
tint: silver
system:
  description: >-
    A Shizuan office, for those on whom the first did not take. Pallbearers of smoke carry off one spirit,
    if the width is at least its Enlightenment.


    *An addition of this project.*
  magic: necromancy
  rank: 3
  skill: lore
  banishes: true
