name: The Kindness of Cutting
type: reincarnated-power
icon: heart-minus
tint: brass
system:
  description: >-
    You take something that you love, and let the wind have it for a while. Lose 2 Limit. One of your own
    full Intimacies, which you choose on the card, is Minor for a day. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Infernal
  cost: { motes: 3 }
  activation: simple
  oncePer: story
  minimums: [{ ability: Adorjan, rating: 2 }]
  effects:
    - { kind: calm, amount: 2 }
    - { kind: weaken, on: self }
