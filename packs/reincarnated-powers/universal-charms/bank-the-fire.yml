name: Bank the Fire
type: reincarnated-power
icon: candle-light
tint: white
system:
  description: >-
    You breathe out slowly, and draw your soul's light back under your skin. Your anima dims by two steps,
    once you have paid for this. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 1 }
  activation: free
  oncePer: scene
  minimums: [{ ability: Subterfuge, rating: 1 }]
  effects:
    - { kind: dim, amount: 2 }
