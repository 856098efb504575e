name: Let the Lie Kneel
type: reincarnated-power
icon: scales
system:
  description: >-
    Under your gaze, a falsehood becomes too heavy to keep holding up. One target reveals the Intimacy that
    matters most here, and has −2 Resolve and Guile for the scene. It fails if their Resolve is higher than
    your Essence + Integrity. _Our addition._
  source: exaltCharm
  tier: greater
  lineage: Solar
  cost: { motes: 6 }
  activation: simple
  mostTargets: 1
  resistedBy: resolve
  minimums: [{ ability: Integrity, rating: 3 }]
  effects:
    - { kind: reveal }
    - { kind: shaken, amount: 2, lasts: scene }
