name: Spark in Dry Hearts
type: reincarnated-power
icon: torch
tint: red
system:
  description: >-
    Your own passion jumps the gap, and needs nothing in the listener to catch on. This influence counts as
    leaning on a Minor Intimacy, though that adds no dice. Roll your dots in Fire, if they are more than
    those of the usual Ability. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Terrestrial
  cost: { motes: 3 }
  activation: supplemental
  rolls: influence
  minimums: [{ ability: Fire, rating: 1 }]
  effects:
    - { kind: lever }
    - { kind: swap, text: "Fire" }
