name: The River Changes Its Mind
type: worx-spell
icon: river
tint: green
system:
  description: >-
    Show a river a better way to the sea and it takes it, through hills, walls or armies. The new bed runs
    for ten miles per point of width and is there for good. Each target in its way is knocked prone and
    takes shock equal to the width, past any armour. A mob also suffers a Morale Attack of 10.


    *An addition of this project.*
  magic: sorcery
  rank: 5
  skill: strategy
  interval: minute
  effects:
    - { kind: harm, amount: 0, plus: width }
    - { kind: plight, option: prone }
    - { kind: rout, amount: 10 }
