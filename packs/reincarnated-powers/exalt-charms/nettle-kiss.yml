name: Nettle Kiss
type: reincarnated-power
icon: poison-bottle
tint: green
system:
  description: >-
    Your weapon weeps a thin green juice. If this Decisive Strike hits, its target is poisoned, and loses 2
    dice on every roll for the rest of the scene. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Terrestrial
  cost: { motes: 3 }
  activation: supplemental
  rolls: strike
  minimums: [{ ability: Wood, rating: 2 }]
  effects:
    - { kind: fewerDice, amount: 2, when: success, lasts: scene }
