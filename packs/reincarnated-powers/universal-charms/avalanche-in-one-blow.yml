name: Avalanche in One Blow
type: reincarnated-power
icon: falling-rocks
tint: white
system:
  description: >-
    No armour was made for this. A Decisive Strike with Close Combat deals extra damage equal to 1 + your
    Essence. It is piercing, so it faces the target's Evasion and ignores their Soak. _Our addition._
  source: universalCharm
  tier: greater
  cost: { motes: 5 }
  activation: supplemental
  minimums: [{ ability: Close Combat, rating: 4 }]
  effects: [{ kind: damage, amount: 1, addsEssence: true }, { kind: piercing }]
  rolls: strike
  abilities: [Close Combat]
