name: Keeper's Ward
type: reincarnated-power
icon: magic-shield
tint: blue
system:
  description: >-
    Your artifact throws itself between you and one blow. Add 2 to your Soak against that attack, and take 1
    less damage if it hits anyway. _Our addition._
  source: evocation
  tier: lesser
  cost: { motes: 3 }
  activation: reflexive
  effects:
    - { kind: soak, amount: 2 }
    - { kind: soften, amount: 1 }
