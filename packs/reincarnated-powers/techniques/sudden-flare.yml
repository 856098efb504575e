name: Sudden Flare
type: reincarnated-power
icon: paper-lantern
tint: red
system:
  description: >-
    You throw open your sleeves, and attack out of the dazzle. Add 4 dice to one attack. _Our addition._
  source: technique
  tier: greater
  cost: { motes: 4 }
  activation: supplemental
  minimums: [{ ability: Athletics, rating: 3 }]
  effects: [{ kind: dice, amount: 4 }]
  style: Paper Lantern Style
  prerequisite: Moth Circles the Lamp
  rolls: attack
