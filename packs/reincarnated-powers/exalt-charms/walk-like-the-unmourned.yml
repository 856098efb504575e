name: Walk Like the Unmourned
type: reincarnated-power
icon: ghost
tint: blood
system:
  description: >-
    You leave no breath on the air, and hands close on you as they would on mist. For the scene you cannot
    be held or followed by a Maneuver or a Power, and your anima stays unseen below Bonfire. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Abyssal
  cost: { motes: 3 }
  activation: free
  duration: scene
  minimums: [{ ability: Subterfuge, rating: 2 }]
  effects:
    - { kind: unbound }
    - { kind: veil }
