name: Jade
type: material
icon: emerald
tint: green
system:
  description: >-
    A magical stone that comes in five colours, one for each element. It suits the Dragon-Blooded. Once
    attuned, a weapon of it strikes sooner, and armour never tires its wearer.
  tier: magical
  family: jade
  kin: [terrestrial]
  melee: { speed: -1, damage: 1 }
  ranged: { speed: -1, range: 50 }
  liftsFatigue: true
