name: Axe
type: weapon
icon: battle-axe
tint: silver
system:
  description: |-
    It does more damage than a sword, but is poor at parrying.

    *Its figures are this project's own.*
  resources: 1
  weapon:
    line: { speed: 5, accuracy: 1, damage: 5, defence: -1, rate: 2 }
