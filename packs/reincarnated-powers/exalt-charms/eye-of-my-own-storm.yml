name: Eye of My Own Storm
type: reincarnated-power
icon: tornado
tint: red
system:
  description: >-
    Your element rages all round you, and sweeps your enemies off their footing. For the scene you have +1
    Evasion and Soak, and add 2 dice to Maneuvers. _Our addition._
  source: exaltCharm
  tier: greater
  cost: { motes: 6 }
  activation: simple
  duration: scene
  minimums: [{ ability: Integrity, rating: 2 }]
  effects:
    - { kind: evasion, amount: 1 }
    - { kind: soak, amount: 1 }
    - { kind: dice, amount: 2 }
  lineage: Terrestrial
  rolls: maneuver
