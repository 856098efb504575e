name: Consult the Index
type: reincarnated-power
icon: archive-research
tint: green
system:
  description: >-
    Everything that was ever whispered is shelved somewhere in Heaven, and you have a reader's ticket. Ask
    the GM two questions about the past or the present. Each gets a true answer, which may be as short as
    one sentence. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Sidereal
  cost: { motes: 4 }
  activation: simple
  oncePer: day
  minimums: [{ ability: Secrets, rating: 1 }]
  effects:
    - { kind: ask, amount: 2 }
