name: Orders an Hour Late
type: worx-spell
icon: knight-banner
tint: red
system:
  description: >-
    You curse a warrior or a garrison with wet bowstrings and misheard trumpets. Each target has a curse die
    in their attacks. A mob also loses deserters, as from a Morale Attack equal to the width. It lasts a
    month or more, and a wider casting touches more people.


    *An addition of this project.*
  magic: astrology
  school: { key: battles, name: House of Battles }
  rank: 3
  skill: strategy
  effects:
    - { kind: condition, option: cursed, amount: 1, lasts: stars, rolls: attack, text: Ill-starred in war }
    - { kind: rout, amount: 0, plus: width }
