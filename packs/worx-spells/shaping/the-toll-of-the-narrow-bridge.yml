name: The Toll of the Narrow Bridge
type: worx-spell
icon: stone-bridge
tint: violet
system:
  description: >-
    Tell how this path is a bridge, and you its keeper. Each believer is pinned where they stand until they
    pay or break free. Choose the toll.


    *An addition of this project.*
  magic: shaping
  school: { key: ring, name: Ring Shaping }
  rank: 2
  skill: haggle
  effects:
    - { kind: plight, option: pinned }
    - kind: establish
      amount: 1
      text: |-
        The toll is a true answer to one question.
        The toll is the finest thing that they carry.
        The toll is a favour, to be named later.
