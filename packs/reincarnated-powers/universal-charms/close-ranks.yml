name: Close Ranks
type: reincarnated-power
icon: shield-bash
tint: white
system:
  description: >-
    At your word, a handful of frightened people become a wall. For the scene, you and as many allies as 2 +
    your Essence have +1 Soak and +1 Resolve. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 5 }
  activation: simple
  mostTargets: 2
  targetsAddEssence: true
  minimums: [{ ability: Command, rating: 1 }]
  effects:
    - { kind: soak, amount: 1, on: both, lasts: scene }
    - { kind: resolve, amount: 1, on: both, lasts: scene }
