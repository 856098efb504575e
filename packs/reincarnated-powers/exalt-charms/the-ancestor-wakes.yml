name: The Ancestor Wakes
type: reincarnated-power
icon: dragon-breath
tint: red
system:
  description: >-
    For one heartbeat you are a mile long, and made of weather. Each target within Short range loses Health
    equal to 2 + your Essence, and is flung back one range band. The scales stay with you, and give +2 Soak
    for the scene. _Our addition._
  source: exaltCharm
  tier: capstone
  lineage: Terrestrial
  cost: { motes: 12 }
  activation: simple
  oncePer: day
  minimums: [{ ability: Endurance, rating: 5 }]
  effects:
    - { kind: harm, amount: 2, addsEssence: true }
    - { kind: move, amount: 1 }
    - { kind: soak, amount: 2, lasts: scene }
