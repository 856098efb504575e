name: Make Do and Mend
type: reincarnated-power
icon: toolbox
tint: white
system:
  description: >-
    Where others see a scrapheap, you see most of what you were about to buy. One of your Projects gains
    Resources equal to 1 + your Essence, up to what it lacks. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 4 }
  activation: simple
  oncePer: story
  minimums: [{ ability: Craft, rating: 1 }]
  effects:
    - { kind: fund, amount: 1, addsEssence: true }
