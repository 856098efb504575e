name: Water Finds the Crack
type: reincarnated-power
icon: waterfall
tint: black
system:
  description: >-
    You do not push against the obstacle; you seep through where it is already broken. In an Encounter, your
    side gains a step on one Key Issue without a roll. This does not use your action for the round. _Our
    addition._
  source: exaltCharm
  tier: lesser
  lineage: Terrestrial
  cost: { motes: 4 }
  activation: free
  oncePer: scene
  minimums: [{ ability: Water, rating: 2 }]
  effects:
    - { kind: issue }
