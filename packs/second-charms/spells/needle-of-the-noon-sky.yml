name: Needle of the Noon Sky
type: spell
icon: sunbeams
tint: green
system:
  description: >-
    You draw a single thread out of the daylight and let it snap straight. It passes through armour as
    through linen, and for a moment the day is a little darker.


    Attack one foe in sight with Perception + Occult, adding your Essence in successes. A hit deals 10
    lethal damage, plus your Essence and the spare successes. It is piercing, so it halves the soak of
    armour.
  circle: 1
  cost: { motes: 15, willpower: 1 }
  target: One foe in sight
  duration: Instant
  use: attack
  harm: { amount: 10, kind: lethal }
  effects: [{ kind: success, amount: 0, plus: essence }, { kind: piercing }]
