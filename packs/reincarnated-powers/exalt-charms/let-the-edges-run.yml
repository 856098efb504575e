name: Let the Edges Run
type: reincarnated-power
icon: vortex
tint: silver
system:
  description: >-
    You loosen the world's stitches, and for a while a small thing is otherwise: the river runs uphill, or
    the wall has always had a door. State a Fact about your surroundings, which holds for the scene. You
    bank a Stunt, and gain 1 Limit. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Lunar
  cost: { motes: 5 }
  activation: simple
  oncePer: scene
  minimums: [{ ability: Wyld, rating: 2 }]
  effects:
    - { kind: fact }
    - { kind: strain, amount: 1 }
    - { kind: stunt }
