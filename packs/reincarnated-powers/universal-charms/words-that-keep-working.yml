name: Words That Keep Working
type: reincarnated-power
icon: conversation
tint: white
system:
  description: >-
    What you said comes back to the listener at night, sounding wiser each time. Add 3 successes to one
    social action. If it succeeds, the target has −1 Resolve and Guile for the day. _Our addition._
  source: universalCharm
  tier: greater
  cost: { motes: 5 }
  activation: supplemental
  minimums: [{ ability: Socialize, rating: 3 }]
  rolls: influence
  effects:
    - { kind: success, amount: 3 }
    - { kind: shaken, amount: 1, when: success, lasts: day }
