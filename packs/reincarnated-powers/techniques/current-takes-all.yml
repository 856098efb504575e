name: Current Takes All
type: reincarnated-power
icon: big-wave
tint: red
system:
  description: >-
    Your foe's own rush carries them wherever you like. Add 3 successes to a Maneuver with Close Combat. If
    it reaches their DV, you move them one range band. _Our addition._
  source: technique
  tier: greater
  cost: { motes: 5 }
  activation: supplemental
  minimums: [{ ability: Close Combat, rating: 4 }]
  style: River Ferry Style
  prerequisite: Pole Finds the Bottom
  rolls: maneuver
  abilities: [Close Combat]
  effects:
    - { kind: success, amount: 3 }
    - { kind: move, amount: 1, when: success }
