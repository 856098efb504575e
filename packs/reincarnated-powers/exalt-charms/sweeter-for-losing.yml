name: Sweeter for Losing
type: reincarnated-power
icon: drama-masks
tint: brass
system:
  description: >-
    You have always done your best work out of spite. Arm this before a roll. If the roll fails, you bank a
    Stunt and regain 3 Peripheral motes. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Infernal
  cost: { motes: 1 }
  activation: supplemental
  oncePer: scene
  minimums: [{ ability: Ebon Dragon, rating: 2 }]
  effects:
    - { kind: stunt, when: failure }
    - { kind: motes, amount: 3, when: failure }
