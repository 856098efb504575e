name: Not Today
type: reincarnated-power
icon: shield-reflect
tint: white
system:
  description: >-
    A blow that should have ended you does not, even if it is a falling mountain. Add 10 to your Soak
    against one attack, and shrug off every hold, hindrance and hostile Power. _Our addition._
  source: universalCharm
  tier: capstone
  cost: { motes: 8 }
  activation: reflexive
  oncePer: scene
  minimums: [{ ability: Endurance, rating: 5 }]
  effects:
    - { kind: soak, amount: 10 }
    - { kind: free, on: self }
