name: Pole Finds the Bottom
type: reincarnated-power
icon: bo
tint: red
system:
  description: >-
    You feel for the one soft place in the armour, and lean on it. A Decisive Strike with Close Combat is
    piercing, so it faces the target's Evasion and ignores their Soak. _Our addition._
  source: technique
  tier: lesser
  cost: { motes: 2, impulse: 1 }
  activation: supplemental
  minimums: [{ ability: Close Combat, rating: 2 }]
  effects: [{ kind: piercing }]
  style: River Ferry Style
  prerequisite: Ferryman's Stance
  rolls: strike
  abilities: [Close Combat]
