name: Shape of the Old Terror
type: reincarnated-power
icon: werewolf
tint: silver
system:
  description: >-
    You stand up as the beast that first taught people to build fires. For the scene you have +2 Soak, and
    add 2 dice and 1 damage to attacks with Close Combat. _Our addition._
  source: exaltCharm
  tier: greater
  cost: { motes: 7 }
  activation: simple
  duration: scene
  minimums: [{ ability: Shapeshifting, rating: 3 }]
  effects: [{ kind: soak, amount: 2 }, { kind: dice, amount: 2 }, { kind: damage, amount: 1 }]
  lineage: Lunar
  rolls: attack
  abilities: [Close Combat]
