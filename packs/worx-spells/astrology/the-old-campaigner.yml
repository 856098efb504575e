name: The Old Campaigner
type: worx-spell
icon: spartan-helmet
tint: red
system:
  description: >-
    You wear a false destiny as a veteran, and every soldier half remembers serving under you. You add a die
    to Command rolls, and ask the GM one thing that the barracks would tell one of its own. It lasts a week
    or more, as the card says.


    *An addition of this project.*
  magic: astrology
  school: { key: battles, name: House of Battles }
  rank: 1
  skill: tactics
  effects:
    - kind: condition
      option: bonus
      amount: 1
      lasts: stars
      rolls: command
      on: self
      text: Destiny of a soldier
    - kind: ask
      amount: 1
      text: |-
        Where is this army going next?
        Which officer do the troops despise?
        What is tonight's password?
