name: Every Ford at Low Water
type: worx-spell
icon: river
tint: gold
system:
  description: >-
    You bless some travellers, and the wind, the tides and the ferrymen all happen to suit them. Their
    journeys take less time: a month becomes a week, and a day an hour. They also add a die to Coordination
    rolls. It lasts a month or more, and a wider casting touches more people.


    *An addition of this project.*
  magic: astrology
  school: { key: journeys, name: House of Journeys }
  rank: 2
  skill: strategy
  effects:
    - { kind: condition, option: bonus, amount: 1, lasts: stars, rolls: coordination, text: Fair roads }
    - { kind: shorten, amount: 1 }
