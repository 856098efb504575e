name: Inquest
type: reincarnated-power
icon: skull-with-syringe
tint: blood
system:
  description: >-
    The dead are poor liars, having nothing left to gain. Lay your hand on a corpse. The GM tells you the
    last thing that it saw, and truly answers one more question of yours, as far as the corpse knew. Its
    calm is catching, and gives you +1 Resolve for the scene. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Abyssal
  cost: { motes: 2 }
  activation: simple
  oncePer: scene
  minimums: [{ ability: Occult, rating: 1 }]
  effects:
    - { kind: ask, text: "What was the last thing that this corpse saw?" }
    - { kind: ask, amount: 1 }
    - { kind: resolve, amount: 1, lasts: scene }
