name: The Ground Clears Its Throat
type: reincarnated-power
icon: earth-crack
tint: green
system:
  description: >-
    A street's length of earth heaves once, and everyone on it comes down badly.
  source: spell
  tier: greater
  cost: { sorcerous: 9 }
  activation: simple
  minimums: [{ ability: Occult, rating: 3 }]
  effects: [{ kind: harm, amount: 5 }]
