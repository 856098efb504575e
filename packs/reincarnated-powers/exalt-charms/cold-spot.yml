name: Cold Spot
type: reincarnated-power
icon: frozen-body
tint: blood
system:
  description: >-
    Frost furs the floor around you, and living limbs remember that they will one day stop. As many targets
    as 1 + your Essence lose 3 Impulse, and 2 dice on their next roll. It fails on anyone whose Soak is
    higher than your Essence + Endurance. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Abyssal
  cost: { motes: 4 }
  activation: simple
  mostTargets: 1
  targetsAddEssence: true
  resistedBy: soak
  minimums: [{ ability: Endurance, rating: 1 }]
  effects:
    - { kind: loseImpulse, amount: 3 }
    - { kind: hinder }
