name: Moth Circles the Lamp
type: reincarnated-power
icon: butterfly
tint: red
system:
  description: >-
    You keep always just outside the heat of the fight. For the scene you have +1 Evasion, and cannot be
    held or followed by a Maneuver or a Power. _Our addition._
  source: technique
  tier: lesser
  cost: { motes: 3 }
  activation: simple
  duration: scene
  minimums: [{ ability: Athletics, rating: 2 }]
  style: Paper Lantern Style
  effects:
    - { kind: evasion, amount: 1 }
    - { kind: unbound }
