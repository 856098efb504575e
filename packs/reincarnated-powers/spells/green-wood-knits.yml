name: Green Wood Knits
type: reincarnated-power
icon: sprout
tint: green
system:
  description: >-
    You bind a wound with a living twig. By the time that it is in leaf the flesh has closed, with a faint
    grain.
  source: spell
  tier: lesser
  cost: { sorcerous: 5 }
  activation: simple
  minimums: [{ ability: Occult, rating: 2 }]
  effects: [{ kind: heal, amount: 2, addsEssence: true }]
