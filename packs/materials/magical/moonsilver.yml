name: Moonsilver
type: material
icon: moon
tint: silver
system:
  description: >-
    A silver metal that flows and bends as its bearer moves. It suits the Lunar Exalted. Once attuned, a
    weapon of it is more accurate, and armour has no mobility penalty.
  tier: magical
  family: moonsilver
  kin: [lunar]
  melee: { accuracy: 2, defence: 2 }
  ranged: { accuracy: 1, range: 100 }
  liftsMobility: true
