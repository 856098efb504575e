name: It Was Always So
type: reincarnated-power
icon: sewing-string
tint: violet
system:
  description: >-
    You tug one thread of fate, and a small coincidence has been on its way to help you for years. Add 3
    dice to any one roll. _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 3 }
  activation: supplemental
  effects: [{ kind: dice, amount: 3 }]
  lineage: Sidereal
