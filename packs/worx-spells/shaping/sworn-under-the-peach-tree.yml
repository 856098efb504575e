name: Sworn Under the Peach Tree
type: worx-spell
icon: peach
tint: violet
system:
  description: >-
    Tell how you and your listeners once swore to die on the same day. They remember the blossom. For a day
    per point of width, each believer has a Passion to stand by you, worth two dice, and adds a die to
    defences.


    *An addition of this project.*
  magic: shaping
  school: { key: staff, name: Staff Shaping }
  rank: 2
  skill: fascinate
  effects:
    - { kind: condition, option: passion, amount: 2, lasts: width, text: Stand by your sworn kin }
    - { kind: condition, option: bonus, amount: 1, lasts: width, rolls: defence, text: Back to back }
