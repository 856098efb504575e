name: Protocol of True Measure
type: worx-spell
icon: gears
tint: brass
system:
  description: >-
    Remind a broken machine, wall or tool of the plan that it was built to. It pulls itself back into that
    shape, up to one cartload of material per point of width, so that a month of repairs takes an hour. If
    your target is an Alchemical or another made thing, it turns 1 killing into shock.


    *An addition of this project.*
  magic: weaving
  rank: 3
  skill: lore
  effects:
    - { kind: shorten, amount: 3 }
    - { kind: mend, amount: 1, on: first }
