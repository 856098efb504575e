name: One Law for You
type: reincarnated-power
icon: law-star
tint: brass
system:
  description: >-
    You proclaim a rule on the spot, and exempt yourself in the same breath. For the scene, you add 1 die to
    every roll, and one target loses 1 success from each of theirs. The target escapes if their Resolve is
    higher than your Essence + Cecelyne. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Infernal
  cost: { motes: 4 }
  activation: simple
  mostTargets: 1
  resistedBy: resolve
  minimums: [{ ability: Cecelyne, rating: 2 }]
  effects:
    - { kind: fewerSuccesses, amount: 1, lasts: scene }
    - { kind: dice, amount: 1, lasts: scene }
