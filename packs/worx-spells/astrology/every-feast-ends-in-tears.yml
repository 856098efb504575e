name: Every Feast Ends in Tears
type: worx-spell
icon: broken-heart
tint: blue
system:
  description: >-
    You curse someone always to say the one thing that spoils the evening. They have two curse dice in their
    Charm rolls, and you choose what it costs them. It lasts a month or more, and a wider casting touches
    more people.


    *An addition of this project.*
  magic: astrology
  school: { key: serenity, name: House of Serenity }
  rank: 3
  skill: jest
  effects:
    - kind: condition
      option: cursed
      amount: 2
      lasts: stars
      rolls: charm
      text: Ill-starred in company
    - kind: establish
      amount: 1
      text: |-
        A betrothal or an alliance of theirs falls through.
        Their servants give notice, one after another.
        Their closest friend stops answering their letters.
