name: The Arrow That Falls Short
type: worx-spell
icon: bordered-shield
tint: red
system:
  description: >-
    You bless some fighters, and the blow with their name on it is mislaid. Each target cancels a point of
    penalty on defences. A mob among them also regains one member for each point of width, as those given up
    for dead walk back into camp. It lasts a month or more, and a wider casting touches more people.


    *An addition of this project.*
  magic: astrology
  school: { key: battles, name: House of Battles }
  rank: 2
  skill: parry
  effects:
    - { kind: condition, option: ease, amount: 1, lasts: stars, rolls: defence, text: Not fated to fall }
    - { kind: muster, amount: 0, plus: width }
