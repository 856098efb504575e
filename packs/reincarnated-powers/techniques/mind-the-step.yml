name: Mind the Step
type: reincarnated-power
icon: falling
tint: red
system:
  description: >-
    You take your guest by the collar and the belt, and show them the way out. If this Maneuver reaches the
    target's DV, they lose 2 Impulse and are thrown one range band. _Our addition._
  source: technique
  tier: lesser
  cost: { motes: 2 }
  activation: supplemental
  rolls: maneuver
  abilities: [Close Combat]
  style: Last Orders Style
  prerequisite: Open for Business
  minimums: [{ ability: Close Combat, rating: 2 }]
  effects:
    - { kind: loseImpulse, amount: 2, when: success }
    - { kind: move, amount: 1, when: success }
