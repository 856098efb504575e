name: The Nail Works Loose
type: worx-spell
icon: hourglass
tint: violet
system:
  description: >-
    You curse someone's belongings to wear out at the worst moment. Each target has 1 less armour, and you
    choose one thing of theirs that will not outlast the curse. It lasts a month or more, and a wider
    casting touches more people.


    *An addition of this project.*
  magic: astrology
  school: { key: endings, name: House of Endings }
  rank: 3
  skill: expert
  effects:
    - { kind: condition, option: exposed, amount: 1, lasts: stars, text: Everything wears out }
    - kind: establish
      amount: 1
      text: |-
        A wall, a ship or a bridge of theirs gives way.
        They lose an office that they hold.
        The great work that they have begun is never finished.
