name: Superheavy Plate
type: armour
icon: chest-armor
tint: silver
system:
  description: >-
    The heaviest armour there is, which is slow and tiring to wear. Made from a rare material, it also gains
    Hardness and hinders you less.
  resources: 4
  motes: 8
  armour:
    weight: heavy
    line: { lethal: 12, bashing: 12, mobility: -4, fatigue: 3 }
    upgrade: { hardness: 10, mobility: 2 }
