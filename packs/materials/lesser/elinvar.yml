name: Elinvar
type: material
icon: wood-beam
tint: violet
system:
  description: >-
    Timber grown where a star once fell. The trees come up perfectly symmetrical, and the wood is dark,
    pale-streaked, cool and so hard that it takes jade or adamant to carve. Sidereals like it for staves and
    spear shafts.


    Its balance is flawless. A hand weapon gains 1 Defence, a bow shoots 50 yards farther, and armour has 1
    less mobility penalty.


    *This quirk is this project's own.*
  tier: lesser
  family: elinvar
  resources: 4
  melee: { defence: 1 }
  ranged: { range: 50 }
  armour: { mobility: 1 }
