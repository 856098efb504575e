name: Hush of the Hall
type: reincarnated-power
icon: lyre
tint: white
system:
  description: >-
    Nobody who hears you begin can interrupt until you have finished. Add 2 successes to a Performance roll.
    If it succeeds, any listeners whom you target have −1 Resolve and Guile for the scene. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: supplemental
  minimums: [{ ability: Performance, rating: 1 }]
  abilities: [Performance]
  effects:
    - { kind: success, amount: 2 }
    - { kind: shaken, amount: 1, when: success, lasts: scene }
