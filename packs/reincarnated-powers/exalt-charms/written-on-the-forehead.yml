name: Written on the Forehead
type: reincarnated-power
icon: secret-book
tint: green
system:
  description: >-
    What a person cares for most stands over them in small green letters. One target reveals the Intimacy
    that matters most here, and does not know that you have read it. It fails if their Guile is higher than
    your Essence + Secrets. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Sidereal
  cost: { motes: 3 }
  activation: free
  mostTargets: 1
  resistedBy: guile
  minimums: [{ ability: Secrets, rating: 2 }]
  effects:
    - { kind: reveal }
