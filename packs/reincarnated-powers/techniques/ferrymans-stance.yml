name: Ferryman's Stance
type: reincarnated-power
icon: high-kick
tint: red
system:
  description: >-
    You stand as if on a moving deck, and let each exchange carry your foe further off balance. For the
    scene, add 2 dice to Maneuvers with Close Combat. _Our addition._
  source: technique
  tier: lesser
  cost: { motes: 3 }
  activation: simple
  duration: scene
  minimums: [{ ability: Close Combat, rating: 1 }]
  effects: [{ kind: dice, amount: 2 }]
  style: River Ferry Style
  rolls: maneuver
  abilities: [Close Combat]
