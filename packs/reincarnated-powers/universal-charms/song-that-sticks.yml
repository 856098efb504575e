name: Song That Sticks
type: reincarnated-power
icon: musical-notes
tint: white
system:
  description: >-
    By evening they are all humming it, and by morning they believe the words. Name a feeling or an opinion.
    Each listener whom you target holds it as a Minor Intimacy for a day, unless their Resolve is higher
    than your Essence + Performance. Add 2 dice to your next roll. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 5 }
  activation: simple
  oncePer: scene
  resistedBy: resolve
  minimums: [{ ability: Performance, rating: 3 }]
  effects:
    - { kind: plant }
    - { kind: help, on: self }
