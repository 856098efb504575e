name: Spear
type: weapon
icon: barbed-spear
tint: silver
system:
  description: |-
    A plain soldier's weapon, which does more damage at the end of a charge.

    *What it gains from a rare material is this project's own ruling.*
  resources: 1
  weapon:
    charging: 3
    line: { speed: 5, accuracy: 1, damage: 3, defence: 1, rate: 2 }
