name: Spear That Was Thrown at the Beginning
type: spell
icon: sun-spear
tint: green
system:
  description: >-
    It has been in flight since before there were days, missing everything. You tell it whom it was meant
    for.


    Attack one foe in sight with Perception + Occult, adding your Essence in successes. A hit deals 20
    aggravated damage, plus your Essence and the spare successes. It hits even if the roll falls short.
  circle: 3
  cost: { motes: 40, willpower: 3 }
  target: One foe whom you can name and see
  duration: Instant
  use: attack
  harm: { amount: 20, kind: aggravated }
  effects: [{ kind: certain, amount: 1 }, { kind: success, amount: 0, plus: essence }]
