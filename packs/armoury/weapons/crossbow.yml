name: Crossbow
type: weapon
icon: crossbow
tint: silver
system:
  description: |-
    The Haslanti of the North arm even clerks and grandmothers with these, since the steel spring does the work. It deals the same damage whatever its user's Strength, and never shoots twice in one action.

    *What it gains from a rare material is this project's own ruling.*
  resources: 2
  weapon:
    ranged: true
    tags: { fixed: true }
    line: { speed: 5, accuracy: 0, damage: 5, defence: 0, rate: 1, range: 125, hands: 2 }
    upgrade: { defence: 0, rate: 0, range: 75 }
