name: Step on the Reed
type: reincarnated-power
icon: reed
tint: white
system:
  description: >-
    Anything that would bear a sparrow will bear you. For the scene, add 2 dice to Athletics rolls. _Our
    addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: reflexive
  duration: scene
  minimums: [{ ability: Athletics, rating: 1 }]
  effects: [{ kind: dice, amount: 2 }]
  abilities: [Athletics]
