name: A New Star, Entered by Hand
type: reincarnated-power
icon: star-formation
tint: violet
system:
  description: >-
    You climb up and add a light to the sky, and everything below must agree with it. State a Fact about
    what is destined, which the GM must allow to be possible. It holds for the story. One limited Power that
    you have used is also ready again. _Our addition._
  source: exaltCharm
  tier: capstone
  lineage: Sidereal
  cost: { motes: 12 }
  activation: simple
  oncePer: story
  minimums: [{ ability: Occult, rating: 5 }]
  effects:
    - { kind: fact, lasts: story }
    - { kind: renew }
