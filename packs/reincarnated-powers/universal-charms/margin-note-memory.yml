name: Margin Note Memory
type: reincarnated-power
icon: book-cover
tint: white
system:
  description: >-
    You once read something about exactly this, and the page comes back whole. Add 2 successes to a Lore
    roll, which loses no dice for being outside your specialty. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 2 }
  activation: supplemental
  minimums: [{ ability: Lore, rating: 1 }]
  abilities: [Lore]
  effects:
    - { kind: success, amount: 2 }
    - { kind: anySpecialty }
