name: A Quiet Year in the House
type: worx-spell
icon: dove
tint: blue
system:
  description: >-
    You bless a home, and its people sleep well and stop finding fault. Each target heals as in one day of
    rest for each point of width, and clears a tic of the Great Curse. From then on they cancel a point of
    penalty on Command rolls. It lasts a month or more, and a wider casting touches more people.


    *An addition of this project.*
  magic: astrology
  school: { key: serenity, name: House of Serenity }
  rank: 2
  skill: empathy
  effects:
    - { kind: recover, amount: 0, plus: width }
    - { kind: soothe, amount: 1 }
    - { kind: condition, option: ease, amount: 1, lasts: stars, rolls: command, text: At peace }
