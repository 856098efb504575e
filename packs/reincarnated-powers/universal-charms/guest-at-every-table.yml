name: Guest at Every Table
type: reincarnated-power
icon: wine-glass
tint: white
system:
  description: >-
    You know the manners of any company, from a barge to a palace. For the scene, add 2 dice to social
    actions with Socialize. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: simple
  duration: scene
  minimums: [{ ability: Socialize, rating: 1 }]
  effects: [{ kind: dice, amount: 2 }]
  rolls: influence
  abilities: [Socialize]
