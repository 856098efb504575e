name: Turn of the Wrist
type: reincarnated-power
icon: drop-weapon
tint: white
system:
  description: >-
    Your blade winds once round theirs, and theirs is in the rafters. If this Maneuver reaches the target's
    DV, they lose 2 Impulse and are disarmed for a round. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 2 }
  activation: supplemental
  rolls: maneuver
  abilities: [Close Combat]
  minimums: [{ ability: Close Combat, rating: 2 }]
  effects:
    - { kind: disarm, when: success }
    - { kind: loseImpulse, amount: 2, when: success }
