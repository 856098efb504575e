name: Amphibole
type: material
icon: crystal-growth
tint: green
system:
  description: >-
    Green jade gone wrong. It formed in the years of Contagion and Crusade, when the Pole of Wood came
    adrift, and it is stained and knotted by death or the Wyld. No two pieces behave alike, so a crafter
    designs the work around the stone.


    The crafter has to follow the knots in the stone, so the work comes out heavy and a little crooked. A
    weapon gains 2 damage and loses 1 Accuracy. Armour soaks 2 more, and costs 1 more mobility.


    *This quirk is this project's own.*
  tier: lesser
  family: amphibole
  resources: 4
  melee: { damage: 2, accuracy: -1 }
  ranged: { damage: 2, accuracy: -1 }
  armour: { lethal: 2, bashing: 2, mobility: -1 }
