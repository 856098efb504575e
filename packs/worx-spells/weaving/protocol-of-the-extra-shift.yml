name: Protocol of the Extra Shift
type: worx-spell
icon: big-gear
tint: brass
system:
  description: >-
    You requisition an hour that was not on the schedule, and share it among a crew. Each target clears
    shock equal to the width, and cancels two points of penalty on Body rolls for the scene.


    *An addition of this project.*
  magic: weaving
  rank: 2
  skill: inspire
  effects:
    - { kind: heal, amount: 0, plus: width }
    - { kind: condition, option: ease, amount: 2, rolls: body, text: Fresh on shift }
