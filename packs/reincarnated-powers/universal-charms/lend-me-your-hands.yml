name: Lend Me Your Hands
type: reincarnated-power
icon: glowing-hands
tint: white
system:
  description: >-
    Essence runs from your palms into a friend's like water between two jars. One ally regains 4 Peripheral
    motes. An ally who has no motes gains 4 Impulse instead. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 4 }
  activation: simple
  mostTargets: 1
  minimums: [{ ability: Occult, rating: 2 }]
  effects:
    - { kind: motes, amount: 4, on: targets }
