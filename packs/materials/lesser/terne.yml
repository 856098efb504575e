name: Terne
type: material
icon: porcelain-vase
tint: white
system:
  description: >-
    Porcelain made from bone ash, grave earth and blood. It looks as if a tap would break it, yet it outdoes
    steel and weighs less than wood. When it does break, it bursts into razors, so it suits knives,
    spearheads and slender swords. **It cannot be made into armour or heavy weapons.**


    A hand weapon of it is 1 tick faster, but has 1 less Defence, since nobody likes to parry with china.


    *This quirk is this project's own.*
  tier: lesser
  family: terne
  resources: 4
  refusesArmour: true
  refusesHeavy: true
  melee: { speed: -1, defence: -1 }
