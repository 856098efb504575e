name: The Thing on the Stairs
type: worx-spell
icon: spectre
tint: violet
system:
  description: >-
    Tell of something that is coming up, one step at a time. For the scene, each believer has two curse dice
    in their Sense and Command rolls, and dares not open any door. A mob also suffers a Morale Attack equal
    to the width.


    *An addition of this project.*
  magic: shaping
  school: { key: cup, name: Cup Shaping }
  rank: 2
  skill: intimidate
  effects:
    - { kind: condition, option: cursed, amount: 2, rolls: sense, text: Listening for the next step }
    - { kind: condition, option: cursed, amount: 2, rolls: command, text: Sick with dread }
    - { kind: rout, amount: 0, plus: width }
