name: Thread and Breath
type: reincarnated-power
icon: medical-pack
tint: white
system:
  description: >-
    A few stitches and a steadying word close the wound. Your target regains Health equal to 2 + your
    Essence. With no target, you regain it yourself. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 4 }
  activation: simple
  oncePer: scene
  mostTargets: 1
  minimums: [{ ability: Medicine, rating: 1 }]
  effects: [{ kind: heal, amount: 2, addsEssence: true }]
