name: The Right Book Falls
type: worx-spell
icon: secret-book
tint: green
system:
  description: >-
    You bless a student or an inquiry, and whatever they need to know keeps turning up in the margins of
    something else. Each target adds a die to Knowledge rolls, and a month of their research takes a day. It
    lasts a month or more, and a wider casting touches more people.


    *An addition of this project.*
  magic: astrology
  school: { key: secrets, name: House of Secrets }
  rank: 2
  skill: scrutinize
  effects:
    - { kind: condition, option: bonus, amount: 1, lasts: stars, rolls: knowledge, text: Lucky in study }
    - { kind: shorten, amount: 2 }
