name: Wheat Before the Scythe
type: reincarnated-power
icon: sword-spin
system:
  description: >-
    One level stroke passes through the whole front rank, and is no slower at the end of it. Every target of
    this Decisive Strike takes the whole damage, instead of a share. You must still reach the highest DV
    among them. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Solar
  cost: { motes: 4 }
  activation: supplemental
  rolls: strike
  abilities: [Close Combat]
  minimums: [{ ability: Close Combat, rating: 3 }]
  effects:
    - { kind: sweep }
