name: Pick Their Pocket of Luck
type: reincarnated-power
icon: horseshoe
tint: black
system:
  description: >-
    You brush past someone, and come away with their next good break. Add 1 success to your next roll, and
    the target loses 1 from theirs. The target keeps their luck if their Guile is higher than your Essence +
    Luck. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Nocturnal
  cost: { motes: 3 }
  activation: free
  mostTargets: 1
  resistedBy: guile
  minimums: [{ ability: Luck, rating: 2 }]
  effects:
    - { kind: fewerSuccesses, amount: 1 }
    - { kind: success, amount: 1, lasts: roll }
