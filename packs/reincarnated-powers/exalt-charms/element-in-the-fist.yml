name: Element in the Fist
type: reincarnated-power
icon: fire-punch
tint: red
system:
  description: >-
    Flame, frost, thorn, stone or surf follows your attack home. Add 1 die and 1 damage to it. If it reaches
    the target's DV, they lose 2 dice on their next roll. _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 2 }
  activation: supplemental
  lineage: Terrestrial
  rolls: attack
  effects:
    - { kind: dice, amount: 1 }
    - { kind: damage, amount: 1 }
    - { kind: hinder, when: success }
