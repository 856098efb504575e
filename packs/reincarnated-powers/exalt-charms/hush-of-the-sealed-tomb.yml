name: Hush of the Sealed Tomb
type: reincarnated-power
icon: coffin
tint: blood
system:
  description: >-
    A lid that nobody can see closes over your enemy. For a round the target is held in place, and cannot
    pay for any Power. It fails if their Resolve is higher than your Essence + Occult. _Our addition._
  source: exaltCharm
  tier: greater
  lineage: Abyssal
  cost: { motes: 7 }
  activation: simple
  oncePer: scene
  mostTargets: 1
  resistedBy: resolve
  minimums: [{ ability: Occult, rating: 3 }]
  effects:
    - { kind: sealed }
    - { kind: hold }
