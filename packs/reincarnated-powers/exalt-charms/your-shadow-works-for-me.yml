name: Your Shadow Works for Me
type: reincarnated-power
icon: shadow-grasp
tint: brass
system:
  description: >-
    Whoever moves against you has cast a shadow, and it tells you everything. Use this on the card of any
    roll against you. The roller loses 2 dice on their next roll, and you add 2 to yours. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Infernal
  cost: { motes: 3 }
  activation: reflexive
  minimums: [{ ability: Ebon Dragon, rating: 1 }]
  effects:
    - { kind: hinder, when: struck }
    - { kind: help, on: self, when: struck }
