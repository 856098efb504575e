name: Deep Well of Life
type: reincarnated-power
icon: heart-plus
tint: white
system:
  description: >-
    There is simply more of you to get through. Your Health is higher by 2 + your Essence. _Our addition._
  source: universalCharm
  tier: lesser
  activation: permanent
  minimums: [{ ability: Endurance, rating: 3 }]
  effects: [{ kind: health, amount: 2, addsEssence: true }]
