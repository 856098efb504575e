name: Breastplate
type: armour
icon: breastplate
tint: silver
system:
  description: |-
    Light armour: a single steel plate over the chest and belly.

    *What it gains from a rare material is this project's own ruling.*
  resources: 1
  motes: 2
  armour:
    weight: light
    line: { lethal: 4, bashing: 2, mobility: -1, fatigue: 1 }
