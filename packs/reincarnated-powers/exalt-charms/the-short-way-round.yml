name: The Short Way Round
type: reincarnated-power
icon: path-distance
tint: gold
system:
  description: >-
    Every road owes you a favour. For the scene, Dash and Disengage cost you no Impulse, and a Dash does not
    lower your DV. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Sidereal
  cost: { motes: 2 }
  activation: free
  duration: scene
  minimums: [{ ability: Journey, rating: 1 }]
  effects:
    - { kind: swift }
    - { kind: sureFooted }
