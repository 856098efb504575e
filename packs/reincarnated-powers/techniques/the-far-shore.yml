name: The Far Shore
type: reincarnated-power
icon: punch-blast
tint: red
system:
  description: >-
    Everyone crosses the river in the end, and your open palm says when. A Decisive Strike with Close Combat
    deals extra damage equal to 3 + your Essence. It cannot be dodged, so it faces the target's Soak. _Our
    addition._
  source: technique
  tier: capstone
  cost: { motes: 8, impulse: 2 }
  activation: supplemental
  oncePer: scene
  minimums: [{ ability: Close Combat, rating: 5 }]
  effects: [{ kind: damage, amount: 3, addsEssence: true }, { kind: undodgeable }]
  style: River Ferry Style
  prerequisite: Current Takes All
  rolls: strike
  abilities: [Close Combat]
