name: Great Sword
type: weapon
icon: two-handed-sword
tint: silver
system:
  description: |-
    A two-handed sword. It is slow and poor at parrying, but one blow is often enough.

    *What it gains from a rare material is this project's own ruling.*
  resources: 2
  weapon:
    weight: heavy
    line: { speed: 6, accuracy: 1, damage: 6, defence: -2, rate: 1, hands: 2 }
  motes: 8
