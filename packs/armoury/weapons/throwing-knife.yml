name: Throwing Knife
type: weapon
icon: thrown-daggers
tint: silver
system:
  description: |-
    A small blade, balanced for throwing at short range.

    *Its figures are this project's own.*
  resources: 1
  weapon:
    weight: light
    ranged: true
    tags: { thrown: true }
    line: { speed: 5, accuracy: 1, damage: 2, defence: 0, rate: 3, range: 15 }
    upgrade: { defence: 0, rate: 0, range: 10 }
