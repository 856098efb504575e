name: Black Lead
type: material
icon: dripping-stone
tint: blood
system:
  description: >-
    A heavy, lightless metal out of the demon realm. It suits the Infernal Exalted. Once attuned, a weapon
    of it hits harder, and armour soaks more, above all against bashing damage.


    *Its figures are this project's own.*
  tier: magical
  family: black-lead
  kin: [infernal]
  melee: { damage: 1, overwhelming: 1 }
  ranged: { damage: 1, overwhelming: 1 }
  armour: { lethal: 1, bashing: 3 }
