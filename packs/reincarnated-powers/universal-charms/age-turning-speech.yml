name: Age-Turning Speech
type: reincarnated-power
icon: public-speaker
tint: white
system:
  description: >-
    Your voice carries to a whole city, and those who hear it will date their lives from that day. Add
    successes equal to 2 + your Essence to one social action. _Our addition._
  source: universalCharm
  tier: capstone
  cost: { motes: 10 }
  activation: supplemental
  oncePer: day
  minimums: [{ ability: Command, rating: 5 }]
  effects: [{ kind: success, amount: 2, addsEssence: true }]
  rolls: influence
