name: Cistern of Ages
type: reincarnated-power
icon: crystal-shine
tint: blue
system:
  description: >-
    Each earlier bearer left a little Essence in your artifact, and now it is yours. Your Personal pool
    holds 4 more motes. _Our addition._
  source: evocation
  tier: greater
  activation: permanent
  effects: [{ kind: personalMotes, amount: 4 }]
