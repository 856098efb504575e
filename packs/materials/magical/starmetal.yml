name: Starmetal
type: material
icon: falling-star
tint: violet
system:
  description: >-
    Smelted from fallen stars, and so scarce that it is used as wire and inlay. It suits the Sidereal
    Exalted, and bends luck in its bearer's favour. Once attuned, a weapon of it deals much more damage, and
    armour makes attackers lose a success.
  tier: magical
  family: starmetal
  kin: [sidereal]
  melee: { accuracy: 1, damage: 3 }
  ranged: { accuracy: 1, damage: 2 }
  armour: { hardness: 1, deflection: 1 }
