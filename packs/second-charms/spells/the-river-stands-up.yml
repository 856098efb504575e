name: The River Stands Up
type: spell
icon: big-wave
tint: green
system:
  description: >-
    The nearest river leaves its bed, walks to where you point, and falls over. It is back by evening, less
    some fish.


    Attack a foe and everyone within 25 yards of them with Perception + Occult, adding your Essence in
    successes. A hit deals 16 bashing damage, plus your Essence and the spare successes. Their DVs are 2
    lower against it.
  circle: 2
  cost: { motes: 25, willpower: 2 }
  target: A foe in sight, and all within 25 yards
  duration: Instant
  use: attack
  harm: { amount: 16, kind: bashing }
  radius: 25
  effects: [{ kind: success, amount: 0, plus: essence }, { kind: targetDv, amount: -2 }]
