name: Sentry's Second Look
type: reincarnated-power
icon: semi-closed-eye
tint: white
system:
  description: >-
    You look again at what seemed harmless, through any darkness or distance. Add 4 dice to one Awareness
    roll. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: reflexive
  minimums: [{ ability: Awareness, rating: 2 }]
  effects: [{ kind: dice, amount: 4 }]
  abilities: [Awareness]
