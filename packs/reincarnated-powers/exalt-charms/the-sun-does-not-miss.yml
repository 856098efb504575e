name: The Sun Does Not Miss
type: reincarnated-power
icon: sun-spear
system:
  description: >-
    For one blow, your aim is a law of nature. Add 5 successes and 3 damage to a Decisive Strike. _Our
    addition._
  source: exaltCharm
  tier: capstone
  cost: { motes: 10 }
  activation: supplemental
  oncePer: scene
  effects: [{ kind: success, amount: 5 }, { kind: damage, amount: 3 }]
  lineage: Solar
  rolls: strike
