name: Second Funeral
type: worx-spell
icon: coffin
tint: silver
system:
  description: >-
    You hold a second funeral for someone on whom the first did not take. If you cast at least as many tens as the spirit's Enlightenment, which is its rating of power, pallbearers of smoke carry it away.


    *An addition of this project.*
  magic: necromancy
  rank: 3
  skill: lore
  banishes: true
