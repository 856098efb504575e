name: Locks Are Suggestions
type: reincarnated-power
icon: lockpicks
tint: white
system:
  description: >-
    A latch, a purse or a sentry's attention gives way at your touch. Add 3 dice to a Subterfuge roll. If it
    succeeds, even your anima takes the hint, and dims by a step. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 2 }
  activation: supplemental
  minimums: [{ ability: Subterfuge, rating: 1 }]
  abilities: [Subterfuge]
  effects:
    - { kind: dice, amount: 3 }
    - { kind: dim, amount: 1, when: success }
