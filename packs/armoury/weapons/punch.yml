name: Punch
type: weapon
icon: punch
tint: silver
system:
  description: >-
    A bare fist. It does little damage, but parries well and cannot be taken from you. It cannot be given a
    material.
  resources: 0
  weapon:
    weight: light
    harm: bashing
    tags: { natural: true }
    line: { speed: 5, accuracy: 1, damage: 0, defence: 2, rate: 3 }
