name: Three Tasks Before Morning
type: worx-spell
icon: hourglass
tint: violet
system:
  description: >-
    Tell of a prisoner who must sort the millet, empty the pond and count the stars, then set one task for
    each point of width. Until they have done them all, or the next day comes, each believer has a Passion to
    finish, worth three dice, and cannot cast.


    *An addition of this project.*
  magic: shaping
  school: { key: ring, name: Ring Shaping }
  rank: 2
  skill: lore
  effects:
    - { kind: condition, option: passion, amount: 3, lasts: day, text: Finish the tasks }
    - { kind: condition, option: bar, lasts: day, rolls: casting, text: No magic until morning }
