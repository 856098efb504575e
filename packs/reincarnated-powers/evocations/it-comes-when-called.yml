name: It Comes When Called
type: reincarnated-power
icon: boomerang
tint: blue
system:
  description: >-
    Your artifact has chosen its bearer, and will not lie on the ground for anyone. You cannot be disarmed.
    _Our addition._
  source: evocation
  tier: lesser
  activation: permanent
  effects:
    - { kind: grip }
