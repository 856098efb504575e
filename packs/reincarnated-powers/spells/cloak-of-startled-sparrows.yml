name: Cloak of Startled Sparrows
type: reincarnated-power
icon: sparrow
tint: green
system:
  description: >-
    Wherever a blow is about to land, that part of you is briefly several small birds. For the scene you have
    +1 Evasion, you cannot be held or followed, and Dash and Disengage cost you no Impulse. _Our addition._
  source: spell
  tier: lesser
  cost: { sorcerous: 4 }
  activation: simple
  minimums: [{ ability: Occult, rating: 1 }]
  duration: scene
  effects: [{ kind: evasion, amount: 1 }, { kind: unbound }, { kind: swift }]
