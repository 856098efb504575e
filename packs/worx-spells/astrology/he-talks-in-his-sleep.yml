name: He Talks in His Sleep
type: worx-spell
icon: conversation
tint: green
system:
  description: >-
    You curse someone to leak. They leave drawers open, and confide in the wrong people. Their Sense rolls
    lose a die, and you ask the GM two things that reach your ears. It lasts a month or more, and a wider
    casting touches more people.


    *An addition of this project.*
  magic: astrology
  school: { key: secrets, name: House of Secrets }
  rank: 3
  skill: lie
  effects:
    - kind: condition
      option: penalty
      amount: 1
      lasts: stars
      rolls: sense
      text: Cannot keep a secret
    - kind: ask
      amount: 2
      text: |-
        What are they planning?
        Whom do they meet in secret?
        Where have they hidden it?
        What do they fear will come out?
