name: Kick
type: weapon
icon: high-kick
tint: silver
system:
  description: |-
    It hits harder than a punch, but is much worse for parrying.

    *Its figures are this project's own.*
  resources: 0
  weapon:
    weight: light
    harm: bashing
    tags: { natural: true }
    line: { speed: 5, accuracy: 0, damage: 3, defence: -2, rate: 2 }
