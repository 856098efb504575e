name: Nothing Hidden at Midday
type: reincarnated-power
icon: sun-cloud
system:
  description: >-
    The shadows in a place shrink until only one is left. Ask the GM what someone here is trying to hide,
    and where you should look. The answer is true, and you add 1 success to your next roll. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Solar
  cost: { motes: 3 }
  activation: simple
  oncePer: scene
  minimums: [{ ability: Awareness, rating: 2 }]
  effects:
    - { kind: ask, text: "What is someone here trying to hide, and where should I look?" }
    - { kind: success, amount: 1, lasts: roll }
