name: Needle of the Noon Sky
type: spell
icon: sunbeams
tint: green
system:
  description: >-
    You draw a single thread out of the daylight and let it snap straight. It passes through armour as
    through linen, and for a moment the day is a little darker.
  circle: 1
  cost: { motes: 15, willpower: 1 }
  target: One foe in sight
  duration: Instant
  use: attack
  harm: { amount: 10, kind: lethal }
  effects: [{ kind: success, amount: 0, plus: essence }, { kind: piercing }]
