name: Word on the Wind
type: reincarnated-power
icon: wind-slap
tint: blue
system:
  description: >-
    A breeze goes out through every window in the district, and comes back full of talk. Ask the GM what is
    being said within a mile that you would most want to hear. Add 2 dice to your next roll, as you act on
    it. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Terrestrial
  cost: { motes: 2 }
  activation: simple
  oncePer: scene
  minimums: [{ ability: Air, rating: 1 }]
  effects:
    - { kind: ask, text: "What is being said, within a mile, that I would most want to hear?" }
    - { kind: help, on: self }
