name: Tumbaga
type: material
icon: gold-bar
tint: brass
system:
  description: >-
    What this age often mistakes for orichalcum: gold and copper, forged and boiled in acid ten times over,
    with any slip ruining the batch. It is ruddy and pitted, and it tarnishes when neglected, though a day
    in the sun cleans it.


    It remembers what it is a poor copy of. In direct sunlight, its bearer adds 1 die to attacks with it,
    and to social rolls while it is on show.


    *This quirk is this project's own.*
  tier: lesser
  family: tumbaga
  resources: 4
  quirk:
    when: in direct sunlight
    effects:
      - { kind: accuracy, value: 1, rolls: attack }
      - { kind: dice, value: 1, rolls: social }
