name: Chain Shirt
type: armour
icon: chain-mail
tint: silver
system:
  description: |-
    Light armour of fine steel rings, which can be hidden under a coat. It stops blades well, and clubs hardly at all.

    *Its figures are this project's own.*
  resources: 2
  motes: 3
  armour:
    weight: light
    line: { lethal: 4, bashing: 1, mobility: 0, fatigue: 1 }
