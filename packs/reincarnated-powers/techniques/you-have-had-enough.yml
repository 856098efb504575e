name: You Have Had Enough
type: reincarnated-power
icon: knockout
tint: red
system:
  description: >-
    One firm tap, and the customer sits down to think about their life. If this Decisive Strike hits, its
    target cannot attack for a round. _Our addition._
  source: technique
  tier: lesser
  cost: { motes: 4 }
  activation: supplemental
  oncePer: scene
  rolls: strike
  abilities: [Close Combat]
  style: Last Orders Style
  prerequisite: Mind the Step
  minimums: [{ ability: Close Combat, rating: 3 }]
  effects:
    - { kind: peace, when: success }
