name: The Thirst Has a Name
type: reincarnated-power
icon: desert
tint: brass
system:
  description: >-
    You see people as the desert does, by what they lack. The GM tells you what one target wants badly
    enough to overpay for. If their Guile is no higher than your Essence + Cecelyne, they also have −1
    Resolve and Guile for the scene. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Infernal
  cost: { motes: 3 }
  activation: simple
  mostTargets: 1
  resistedBy: guile
  minimums: [{ ability: Cecelyne, rating: 1 }]
  effects:
    - { kind: ask, text: "What does this person want so badly that they would pay too much for it?" }
    - { kind: shaken, amount: 1, lasts: scene }
