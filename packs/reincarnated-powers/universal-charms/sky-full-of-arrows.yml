name: Sky Full of Arrows
type: reincarnated-power
icon: striking-arrows
tint: white
system:
  description: >-
    One shaft becomes a hundred, and there is nowhere left to stand. Add 3 dice to an attack with Ranged
    Combat. It cannot be dodged, so it faces the target's Soak. _Our addition._
  source: universalCharm
  tier: greater
  cost: { motes: 5 }
  activation: supplemental
  minimums: [{ ability: Ranged Combat, rating: 4 }]
  effects: [{ kind: dice, amount: 3 }, { kind: undodgeable }]
  rolls: attack
  abilities: [Ranged Combat]
