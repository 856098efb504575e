name: Heron-Step Causeway
type: worx-spell
icon: heron
tint: green
system:
  description: >-
    A white heron walks ahead of you, and water, mud or mist bears weight wherever it has trodden. The path
    runs for one mile per point of width, and sinks behind the last of your company. A day's journey along
    it takes an hour. Choose what it crosses.


    *An addition of this project.*
  magic: sorcery
  rank: 3
  skill: athletics
  effects:
    - { kind: shorten, amount: 1 }
    - kind: establish
      amount: 1
      text: |-
        The path crosses a river, a lake or a strait.
        The path crosses a marsh or a quicksand.
        The path crosses a chasm, on the mist.
