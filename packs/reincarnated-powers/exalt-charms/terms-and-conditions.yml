name: Terms and Conditions
type: reincarnated-power
icon: contract
tint: brass
system:
  description: >-
    You offer someone exactly what they want, and they forget to ask the price. Add 2 successes to one
    social action. It counts as leaning on a Minor Intimacy, though that adds no dice. _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 3 }
  activation: supplemental
  minimums: [{ ability: Socialize, rating: 1 }]
  lineage: Infernal
  rolls: influence
  effects:
    - { kind: success, amount: 2 }
    - { kind: lever }
