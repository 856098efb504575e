name: The Ground Clears Its Throat
type: reincarnated-power
icon: earth-crack
tint: green
system:
  description: >-
    A street's length of earth heaves once, and everyone on it comes down badly. Each target loses 5 Health,
    and 2 dice on their next roll. _Our addition._
  source: spell
  tier: greater
  cost: { sorcerous: 9 }
  activation: simple
  minimums: [{ ability: Occult, rating: 3 }]
  effects:
    - { kind: harm, amount: 5 }
    - { kind: hinder }
