name: The Other Throw
type: reincarnated-power
icon: rolling-dices
tint: black
system:
  description: >-
    Another you did this better, so you trade results, and get their stumble later. Add 3 successes to any
    one roll, and lose 2 dice on the roll after it. _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 3 }
  activation: supplemental
  minimums: [{ ability: Luck, rating: 1 }]
  lineage: Nocturnal
  effects:
    - { kind: success, amount: 3 }
    - { kind: hinder, on: self }
