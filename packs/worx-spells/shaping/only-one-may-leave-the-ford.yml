name: Only One May Leave the Ford
type: worx-spell
icon: crossed-swords
tint: violet
system:
  description: >-
    Tell of two champions whose meeting was foretold. One believer takes the story's first wound as you
    speak it, which is shock equal to the width. For the scene they have a Passion to fight you and nobody
    else, worth three dice.


    *An addition of this project.*
  magic: shaping
  school: { key: sword, name: Sword Shaping }
  rank: 2
  skill: fight
  damage: { shock: { byWidth: true } }
  effects:
    - { kind: condition, option: passion, amount: 3, on: first, text: Fight the foretold duel }
