name: All Roads Bend Back
type: worx-spell
icon: compass
tint: gold
system:
  description: >-
    You curse someone to arrive late, or not at all. Their Coordination rolls are 2 more difficult, and you
    choose how their journeys go wrong. It lasts a month or more, and a wider casting touches more people.


    *An addition of this project.*
  magic: astrology
  school: { key: journeys, name: House of Journeys }
  rank: 3
  skill: intuition
  effects:
    - kind: condition
      option: difficulty
      amount: 2
      lasts: stars
      rolls: coordination
      text: Crooked roads
    - kind: establish
      amount: 1
      text: |-
        Every road that they take brings them back to one place, which you name.
        Their letters always reach the wrong hands.
        They reach every meeting a day after it was held.
