name: Keep Your Heads Down
type: reincarnated-power
icon: arrow-cluster
tint: white
system:
  description: >-
    You fill the air with so many shots that nobody dares to aim back. Up to three targets within your
    weapon's range lose 2 dice on every roll for a round. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: simple
  mostTargets: 3
  minimums: [{ ability: Ranged Combat, rating: 2 }]
  effects:
    - { kind: fewerDice, amount: 2, lasts: turn }
