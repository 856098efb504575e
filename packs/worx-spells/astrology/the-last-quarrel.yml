name: The Last Quarrel
type: worx-spell
icon: breaking-chain
tint: violet
system:
  description: >-
    You bless someone by letting a thing be over. Each target sheds harmful conditions, up to the width less
    2, and you choose one trouble of theirs that comes to a natural end. It lasts a month or more, and a
    wider casting touches more people.


    *An addition of this project.*
  magic: astrology
  school: { key: endings, name: House of Endings }
  rank: 2
  skill: plead
  effects:
    - { kind: cleanse, amount: -2, plus: width }
    - kind: establish
      amount: 1
      text: |-
        A feud is dropped, because nobody can be bothered any more.
        A debt or a bond of service lapses.
        A long sickness or a long grief runs its course.
