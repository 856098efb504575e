name: Green Wood Knits
type: reincarnated-power
icon: sprout
tint: green
system:
  description: >-
    You bind a wound with a living twig, and by the time it is in leaf the flesh has closed. You or your
    targets regain Health equal to 2 + your Essence. The new bark gives +1 Soak for a round. _Our addition._
  source: spell
  tier: lesser
  cost: { sorcerous: 5 }
  activation: simple
  minimums: [{ ability: Occult, rating: 2 }]
  effects:
    - { kind: heal, amount: 2, addsEssence: true }
    - { kind: soak, amount: 1, on: either }
