name: Edge of Old Victories
type: reincarnated-power
icon: shining-sword
tint: blue
system:
  description: >-
    Your artifact remembers a foe like this one, and guides your arm. Add 2 dice and 1 damage to one attack.
    _Our addition._
  source: evocation
  tier: lesser
  cost: { motes: 3 }
  activation: supplemental
  effects: [{ kind: dice, amount: 2 }, { kind: damage, amount: 1 }]
  rolls: attack
