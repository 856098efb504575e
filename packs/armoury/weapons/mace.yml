name: Mace
type: weapon
icon: flanged-mace
tint: silver
system:
  description: |-
    A heavy iron head on a short haft. It deals a great deal of bashing damage.

    *What it gains from a rare material is this project's own ruling.*
  resources: 1
  weapon:
    weight: heavy
    harm: bashing
    line: { speed: 5, accuracy: 1, damage: 8, defence: 0, rate: 2 }
