name: Ten Seconds Early
type: reincarnated-power
icon: pocket-watch
tint: black
system:
  description: >-
    You have just been through all this, and have come back to watch it again. Ask the GM what will happen
    in the next minute if you do nothing. Being forewarned gives you +1 Evasion for a round. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Nocturnal
  cost: { motes: 3 }
  activation: free
  oncePer: scene
  minimums: [{ ability: Time, rating: 1 }]
  effects:
    - { kind: ask, text: "What will happen in the next minute if I do nothing?" }
    - { kind: evasion, amount: 1, lasts: turn }
