name: Crown of Nine Quiet Stars
type: spell
icon: crown
tint: green
system:
  description: >-
    Nine lights circle your brow, and each takes one doubt away to think about. Other people's arguments
    seem to come from a long way down.


    For a day, add 3 to your MDVs.
  circle: 2
  cost: { motes: 20, willpower: 2 }
  target: The caster
  duration: One day
  effects: [{ kind: mdv, amount: 3 }]
