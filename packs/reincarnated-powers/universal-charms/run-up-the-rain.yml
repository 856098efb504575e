name: Run Up the Rain
type: reincarnated-power
icon: raining
tint: white
system:
  description: >-
    Falling water, smoke or a flight of arrows serves you as a stair. Add 3 successes to an Athletics roll.
    If it succeeds, you move two range bands in any direction, even straight up. _Our addition._
  source: universalCharm
  tier: greater
  cost: { motes: 4 }
  activation: reflexive
  minimums: [{ ability: Athletics, rating: 4 }]
  abilities: [Athletics]
  effects:
    - { kind: success, amount: 3 }
    - { kind: move, amount: 2, on: self, when: success }
