name: Soulsteel
type: material
icon: spectre
tint: black
system:
  description: >-
    Black ore of the Underworld, alloyed with ghosts who are still aware of it. It suits the Abyssal
    Exalted. Once attuned, a weapon of it is more accurate, because it hungers for the living, and armour
    soaks more.
  tier: magical
  family: soulsteel
  kin: [abyssal]
  melee: { accuracy: 2 }
  ranged: { accuracy: 2 }
  armour: { lethal: 2, bashing: 2, hardness: 1 }
