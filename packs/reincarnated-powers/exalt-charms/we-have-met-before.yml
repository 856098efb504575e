name: We Have Met Before
type: reincarnated-power
icon: two-shadows
tint: blue
system:
  description: >-
    You tie a thread between yourself and a stranger, and give it a few years' wear. For a day the target
    has a Minor Intimacy of old friendship for you. It fails if their Resolve is higher than your Essence +
    Serenity. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Sidereal
  cost: { motes: 3 }
  activation: simple
  mostTargets: 1
  resistedBy: resolve
  minimums: [{ ability: Serenity, rating: 1 }]
  effects:
    - { kind: plant, text: "{name} is an old friend of mine." }
