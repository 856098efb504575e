name: The Name It Was Forged With
type: reincarnated-power
icon: sword-altar
tint: blue
system:
  description: >-
    Speak your artifact's true name, and it becomes all that its maker dreamed. For the scene you have +2
    Soak, and add 4 dice and 3 damage to your attacks. _Our addition._
  source: evocation
  tier: capstone
  cost: { motes: 10 }
  activation: simple
  duration: scene
  oncePer: day
  effects: [{ kind: dice, amount: 4 }, { kind: damage, amount: 3 }, { kind: soak, amount: 2 }]
  rolls: attack
