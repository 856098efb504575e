name: Gatebreaker Swing
type: reincarnated-power
icon: hammer-drop
tint: white
system:
  description: >-
    You put your whole weight behind the blow, and doors break as readily as bones. A Decisive Strike with
    Close Combat deals 2 extra damage. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 2 }
  activation: supplemental
  minimums: [{ ability: Close Combat, rating: 2 }]
  effects: [{ kind: damage, amount: 2 }]
  rolls: strike
  abilities: [Close Combat]
