name: Patience of the Hill
type: reincarnated-power
icon: stone-pile
tint: white
system:
  description: >-
    Your skin greys and your fingers set like mortar. For the scene you cannot be disarmed, and on the card
    of each attack against you, you may take 1 less damage at no further cost. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Terrestrial
  cost: { motes: 4 }
  activation: simple
  duration: scene
  minimums: [{ ability: Earth, rating: 1 }]
  effects:
    - { kind: soften, amount: 1 }
    - { kind: grip }
