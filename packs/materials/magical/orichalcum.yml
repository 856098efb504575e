name: Orichalcum
type: material
icon: sun
tint: gold
system:
  description: >-
    The sun's own gold, bright as a mirror and harder than anything has a right to be. It suits the Solar
    Exalted. Once attuned, a weapon or armour of it is a little better at nearly everything.
  tier: magical
  family: orichalcum
  kin: [solar]
  melee: { accuracy: 1, defence: 1, rate: 1 }
  ranged: { accuracy: 1, damage: 1, range: 50 }
  armour: { lethal: 2, bashing: 2, hardness: 1 }
