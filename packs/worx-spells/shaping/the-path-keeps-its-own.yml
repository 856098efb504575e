name: The Path Keeps Its Own
type: worx-spell
icon: mountain-road
tint: violet
system:
  description: >-
    Tell of a path on which nothing may harm a traveller who does not step off it. Each believer has armour
    equal to the width against the next blow, and a day's walk along it takes an hour. Like all of the
    Common Circle, it works only in the Wyld.


    *An addition of this project.*
  magic: shaping
  school: { key: ring, name: Ring Shaping }
  rank: 1
  skill: intuition
  effects:
    - { kind: ward, amount: 0, plus: width }
    - { kind: shorten, amount: 1 }
