name: The Welcome Guest
type: worx-spell
icon: wine-glass
tint: blue
system:
  description: >-
    You wear a false destiny as somebody's dear old friend, though nobody can recall whose. You add a die to
    Charm rolls, and choose one way in which society takes you in. It lasts a week or more, as the card
    says.


    *An addition of this project.*
  magic: astrology
  school: { key: serenity, name: House of Serenity }
  rank: 1
  skill: graces
  effects:
    - kind: condition
      option: bonus
      amount: 1
      lasts: stars
      rolls: charm
      on: self
      text: Destiny of a guest
    - kind: establish
      amount: 1
      text: |-
        You are invited to every feast in the city.
        One great house keeps a bedroom for you.
        Two enemies each believe that you are on their side.
