name: Spear That Was Thrown at the Beginning
type: spell
icon: sun-spear
tint: green
system:
  description: >-
    It has been in flight since before there were days, missing everything. You tell it whom it was meant
    for.
  circle: 3
  cost: { motes: 40, willpower: 3 }
  target: One foe whom you can name and see
  duration: Instant
  use: attack
  harm: { amount: 20, kind: aggravated }
  effects: [{ kind: certain, amount: 1 }, { kind: success, amount: 0, plus: essence }]
