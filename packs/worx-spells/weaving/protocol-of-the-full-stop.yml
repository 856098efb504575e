name: Protocol of the Full Stop
type: worx-spell
icon: gears
tint: brass
system:
  description: >-
    You give the order that halts an engine, to things that did not know that they were engines. Each target
    loses their guards, helpful conditions and scene-long ranks. Until the next round ends they cannot cast, and lose
    two dice from every roll.


    *An addition of this project.*
  magic: weaving
  rank: 4
  skill: integrity
  effects:
    - { kind: dispel }
    - { kind: condition, option: bar, rolls: casting, lasts: round, text: Halted }
    - { kind: condition, option: penalty, amount: 2, lasts: round, text: Running down }
