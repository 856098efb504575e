name: Adamant
type: material
icon: crystal-shine
tint: white
system:
  description: >-
    A crystal that takes an edge finer than sight. It suits the Alchemical Exalted, and hardly anyone
    outside their machine world knows how to work it. Once attuned, a weapon of it deals more damage, and
    armour gains Hardness.


    *Its figures are this project's own.*
  tier: magical
  family: adamant
  kin: [alchemical]
  melee: { damage: 2 }
  ranged: { damage: 2 }
  armour: { hardness: 2 }
