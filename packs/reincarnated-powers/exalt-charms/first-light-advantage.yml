name: First Light Advantage
type: reincarnated-power
icon: sunrise
system:
  description: >-
    You were ready before anyone knew that there would be a fight. Gain Impulse equal to 2 + your Essence,
    at any moment. _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 3 }
  activation: reflexive
  oncePer: scene
  minimums: [{ ability: Awareness, rating: 1 }]
  effects: [{ kind: impulse, amount: 2, addsEssence: true }]
  lineage: Solar
