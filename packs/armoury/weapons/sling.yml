name: Sling
type: weapon
icon: sling
tint: silver
system:
  description: |-
    A strip of leather that passes for a belt at any city gate, and throws any pebble. It needs one hand, adds Strength to its damage, and is rolled with Thrown if your game uses the classic 25 Abilities.

    *What it gains from a rare material is this project's own ruling.*
  resources: 1
  weapon:
    weight: light
    ranged: true
    tags: { thrown: true }
    line: { speed: 5, accuracy: -1, damage: 2, defence: 0, rate: 1, range: 100 }
    upgrade: { defence: 0, rate: 0, range: 50 }
