name: Kin to Tooth and Claw
type: reincarnated-power
icon: wolf-howl
tint: silver
system:
  description: >-
    Animals understand your speech, and take you for an elder of their kind. For the scene, add 2 dice to
    rolls with Beasts or Command. _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 2 }
  activation: simple
  duration: scene
  minimums: [{ ability: Beasts, rating: 1 }]
  effects: [{ kind: dice, amount: 2 }]
  lineage: Lunar
  abilities: [Beasts, Command]
