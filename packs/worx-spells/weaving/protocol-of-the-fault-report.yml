name: Protocol of the Fault Report
type: worx-spell
icon: magnifying-glass
tint: brass
system:
  description: >-
    You ask a mechanism for its records, and it ticks them out. Ask the GM one question about it for each
    point of width past the first.


    *An addition of this project.*
  magic: weaving
  rank: 1
  skill: scrutinize
  effects:
    - kind: ask
      amount: -1
      plus: width
      text: |-
        What was this built to do?
        What is wrong with it?
        Who used it last, and when?
        How is it opened or stopped?
