name: The Hired Mourner
type: worx-spell
icon: candle-skull
tint: violet
system:
  description: >-
    You wear a false destiny as one who attends the dying, and no door is shut on you where there is grief.
    You cancel a point of penalty on Charm rolls, and ask the GM one thing that is said at a deathbed. It
    lasts a week or more, as the card says.


    *An addition of this project.*
  magic: astrology
  school: { key: endings, name: House of Endings }
  rank: 1
  skill: empathy
  effects:
    - kind: condition
      option: ease
      amount: 1
      lasts: stars
      rolls: charm
      on: self
      text: Destiny of a mourner
    - kind: ask
      amount: 1
      text: |-
        Who gains by this death?
        What did the dead leave unfinished?
        Who in this house will be the next to go?
