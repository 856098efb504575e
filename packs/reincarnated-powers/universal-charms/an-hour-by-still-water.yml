name: An Hour by Still Water
type: reincarnated-power
icon: meditation
tint: white
system:
  description: >-
    You sit until you can tell your own thoughts from those that were put there. Lose 1 Limit, and undo
    whatever influence has done to your Intimacies today. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 5 }
  activation: simple
  oncePer: story
  minimums: [{ ability: Integrity, rating: 2 }]
  effects:
    - { kind: calm, amount: 1 }
    - { kind: restore, on: self }
