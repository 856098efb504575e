name: Thrown by the Gale
type: reincarnated-power
icon: whirlwind
tint: blue
system:
  description: >-
    The wind takes your shot out of your hand, and delivers it personally. This ranged attack loses nothing
    at Close range, and can reach anyone whom you can see. If it reaches their DV, they are blown back one
    range band. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Terrestrial
  cost: { motes: 2 }
  activation: supplemental
  rolls: attack
  abilities: [Ranged Combat]
  minimums: [{ ability: Air, rating: 2 }]
  effects:
    - { kind: anyRange }
    - { kind: move, amount: 1, when: success }
