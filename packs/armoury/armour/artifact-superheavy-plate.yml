name: Artifact Superheavy Plate
type: armour
icon: armor-upgrade
tint: gold
system:
  description: >-
    The heaviest armour there is, forged in orichalcum. To make it from another material, drop that material
    on this sheet.
  resources: 4
  motes: 8
  armour:
    weight: heavy
    line: { lethal: 12, bashing: 12, mobility: -4, fatigue: 3 }
    upgrade: { hardness: 10, mobility: 2 }
  material:
    name: Orichalcum
    tier: magical
    family: orichalcum
    kin: [solar]
    melee: { accuracy: 1, defence: 1, rate: 1 }
    ranged: { accuracy: 1, damage: 1, range: 50 }
    armour: { lethal: 2, bashing: 2, hardness: 1 }
