name: Lamellar
type: armour
icon: lamellar
tint: silver
system:
  description: |-
    Medium armour, made of rows of small plates laced together.

    *What it gains from a rare material is this project's own ruling.*
  resources: 2
  motes: 4
  armour:
    weight: medium
    line: { lethal: 6, bashing: 8, mobility: -2, fatigue: 1 }
    upgrade: { hardness: 5 }
