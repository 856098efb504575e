name: Amphibole
type: material
icon: crystal-growth
tint: green
system:
  description: >-
    Green jade gone wrong. It formed when plague and the Fair Folk nearly ended the world, and it is stained
    and knotted by death or the Wyld. No two pieces behave alike, so a crafter designs the work around the
    stone.


    Whatever is made of it comes out heavy and a little crooked. A weapon gains 2 damage and loses 1
    Accuracy. Armour soaks 2 more, but its mobility penalty is 1 worse.


    *This quirk is this project's own.*
  tier: lesser
  family: amphibole
  resources: 4
  melee: { damage: 2, accuracy: -1 }
  ranged: { damage: 2, accuracy: -1 }
  armour: { lethal: 2, bashing: 2, mobility: -1 }
