name: Ten Thousand Cousins
type: reincarnated-power
icon: family-tree
tint: red
system:
  description: >-
    Wherever you are, somebody's aunt married somebody's uncle. A visit and a gift restore one of your
    exhausted merits, and the news that you pick up lets you bank a Stunt. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Terrestrial
  cost: { motes: 4 }
  activation: simple
  oncePer: story
  minimums: [{ ability: Socialize, rating: 2 }]
  effects:
    - { kind: merit }
    - { kind: stunt }
