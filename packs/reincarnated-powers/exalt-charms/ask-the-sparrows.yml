name: Ask the Sparrows
type: reincarnated-power
icon: sparrow
tint: silver
system:
  description: >-
    Nobody troubles to hide from the birds. After a moment's gossip with the local animals, ask the GM who
    has passed this way since yesterday, and where they went. The answer is true, though animals are bad at
    names. For the scene they flit ahead of you, adding 2 dice to Navigation rolls. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Lunar
  cost: { motes: 2 }
  activation: simple
  oncePer: scene
  minimums: [{ ability: Beasts, rating: 1 }]
  effects:
    - { kind: ask, text: "Who has passed this way since yesterday, and where did they go?" }
    - { kind: dice, amount: 2, lasts: scene, text: "Navigation" }
