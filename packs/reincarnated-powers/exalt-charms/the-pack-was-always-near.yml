name: The Pack Was Always Near
type: reincarnated-power
icon: wolf-head
tint: silver
system:
  description: >-
    Lean shapes slip out of the hedges and alleys, and look to you. For the scene, once on each of your
    turns, you may freely set them on one target. That target loses 2 dice on their next roll, and for a
    round you follow them without a roll. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Lunar
  cost: { motes: 4 }
  activation: simple
  duration: scene
  mostTargets: 1
  minimums: [{ ability: Beasts, rating: 2 }]
  effects:
    - { kind: pace, when: ownTurn }
    - { kind: hinder, when: ownTurn }
