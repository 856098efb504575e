name: The Harmless Clerk
type: worx-spell
icon: scroll-unfurled
tint: green
system:
  description: >-
    You wear a false destiny as a minor copyist, in front of whom people say anything. You add a die to
    Sense rolls, and ask the GM two things that you overhear. It lasts a week or more, as the card says.


    *An addition of this project.*
  magic: astrology
  school: { key: secrets, name: House of Secrets }
  rank: 1
  skill: lore
  effects:
    - kind: condition
      option: bonus
      amount: 1
      lasts: stars
      rolls: sense
      on: self
      text: Destiny of a clerk
    - kind: ask
      amount: 2
      text: |-
        Who really runs this office?
        Which record has been altered?
        Where is the key kept?
        Who is about to be dismissed?
