name: You Are Needed Elsewhere
type: reincarnated-power
icon: direction-signs
tint: gold
system:
  description: >-
    You amend someone's itinerary, and their feet obey it. The target moves two range bands in a direction
    that you choose, and loses Impulse equal to 2 + your Essence. It fails if their Resolve is higher than
    your Essence + Journey. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Sidereal
  cost: { motes: 4 }
  activation: simple
  mostTargets: 1
  resistedBy: resolve
  minimums: [{ ability: Journey, rating: 2 }]
  effects:
    - { kind: move, amount: 2 }
    - { kind: loseImpulse, amount: 2, addsEssence: true }
