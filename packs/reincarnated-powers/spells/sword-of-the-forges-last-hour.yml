name: Sword of the Forge's Last Hour
type: reincarnated-power
icon: flaming-trident
tint: green
system:
  description: >-
    Your weapon remembers being white hot, and for one fight it is so again. For the scene, add 2 dice and 2
    damage to your attacks. _Our addition._
  source: spell
  tier: greater
  cost: { sorcerous: 8 }
  activation: simple
  minimums: [{ ability: Occult, rating: 3 }]
  duration: scene
  rolls: attack
  effects: [{ kind: dice, amount: 2 }, { kind: damage, amount: 2 }]
