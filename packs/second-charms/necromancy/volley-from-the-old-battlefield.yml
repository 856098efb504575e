name: Volley From the Old Battlefield
type: spell
icon: arrow-cluster
tint: silver
system:
  description: >-
    Every arrow that ever missed on this ground rises out of the soil, black with age, and has another try.


    Attack a foe and everyone within 8 yards of them with Perception + Occult, adding one success. A hit
    deals 7 lethal damage, plus your Essence and the spare successes.
  art: necromancy
  circle: 1
  cost: { motes: 15, willpower: 1 }
  target: A foe in sight, and all within 8 yards
  duration: Instant
  use: attack
  harm: { amount: 7, kind: lethal }
  radius: 8
  effects: [{ kind: success, amount: 1 }]
