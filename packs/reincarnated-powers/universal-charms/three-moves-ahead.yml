name: Three Moves Ahead
type: reincarnated-power
icon: brain
tint: white
system:
  description: >-
    You noticed how this would go some time ago. For the scene you may reroll up to 2 failed dice on each
    roll. In a fight, you also move 3 higher in the order from the next round. _Our addition._
  source: universalCharm
  tier: greater
  cost: { motes: 5 }
  activation: free
  duration: scene
  minimums: [{ ability: Awareness, rating: 4 }]
  effects:
    - { kind: reroll, amount: 2 }
    - { kind: hasten, amount: 3 }
