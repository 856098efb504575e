name: Eager in the Sheath
type: reincarnated-power
icon: sword-brandish
tint: blue
system:
  description: >-
    Your artifact hears trouble coming, and is in your hand before you call. You have +2 Initiative, so you
    act sooner and start each fight with 2 more Impulse. _Our addition._
  source: evocation
  tier: lesser
  activation: permanent
  effects: [{ kind: initiative, amount: 2 }]
