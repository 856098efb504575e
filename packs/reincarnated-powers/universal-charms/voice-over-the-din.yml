name: Voice Over the Din
type: reincarnated-power
icon: shouting
tint: white
system:
  description: >-
    Your order reaches every ear on the field, and sounds to each like their own idea. Add 2 successes to
    one Command roll. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 4 }
  activation: reflexive
  minimums: [{ ability: Command, rating: 2 }]
  effects: [{ kind: success, amount: 2 }]
  abilities: [Command]
