name: Thread to the Lost
type: worx-spell
icon: sewing-needle
tint: green
system:
  description: >-
    Hang a needle from a thread that once touched the thing you have lost. It leans towards that thing for
    one hour per point of width. Ask the GM one question about the thing for each point of width past the
    first.


    *An addition of this project.*
  magic: sorcery
  rank: 1
  skill: intuition
  effects:
    - kind: ask
      amount: -1
      plus: width
      text: |-
        Which way does it lie?
        How far away is it?
        Is it being moved?
        Is it still whole?
