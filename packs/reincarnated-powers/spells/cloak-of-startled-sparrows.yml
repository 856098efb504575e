name: Cloak of Startled Sparrows
type: reincarnated-power
icon: sparrow
tint: green
system:
  description: >-
    Wherever a blow is about to land, that part of you is briefly several small birds. You have +1 Evasion
    for the scene. _Our addition._
  source: spell
  tier: lesser
  cost: { sorcerous: 4 }
  activation: simple
  minimums: [{ ability: Occult, rating: 1 }]
  duration: scene
  effects: [{ kind: evasion, amount: 1 }]
