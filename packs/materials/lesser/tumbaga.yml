name: Tumbaga
type: material
icon: gold-bar
tint: brass
system:
  description: >-
    An alloy of gold and copper, which is often mistaken for orichalcum. It must be forged and boiled in
    acid ten times over, and any slip ruins the batch. It is ruddy and pitted, and it tarnishes when
    neglected, though a day in the sun cleans it.


    Like true orichalcum, it is at its best in the sun. In direct sunlight, its bearer adds 1 die to attacks
    with it, and to social rolls while it is on show.


    *This quirk is this project's own.*
  tier: lesser
  family: tumbaga
  resources: 4
  quirk:
    when: in direct sunlight
    effects:
      - { kind: accuracy, value: 1, rolls: attack }
      - { kind: dice, value: 1, rolls: social }
