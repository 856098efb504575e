name: Door Between Two Mirrors
type: reincarnated-power
icon: magic-portal
tint: green
system:
  description: >-
    You and the companions whom you target step into one reflection, and out of another that you have seen,
    up to a week's ride away. Holds, hindrances and hostile Powers are left behind. The way stays open for
    the scene, as a Fact. _Our addition._
  source: spell
  tier: greater
  cost: { sorcerous: 8 }
  activation: simple
  minimums: [{ ability: Occult, rating: 3 }]
  effects:
    - { kind: free, on: both }
    - { kind: fact, text: "A pair of mirrors joins this place to another that {name} has seen." }
