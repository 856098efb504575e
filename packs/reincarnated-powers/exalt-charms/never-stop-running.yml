name: Never Stop Running
type: reincarnated-power
icon: wind-hole
tint: brass
system:
  description: >-
    The silent wind is happy because nothing has ever caught her. For the scene you gain 1 Impulse as each
    of your turns begins, and you cannot be held or followed by a Maneuver or a Power. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Infernal
  cost: { motes: 3 }
  activation: free
  duration: scene
  minimums: [{ ability: Adorjan, rating: 1 }]
  effects:
    - { kind: impulse, amount: 1, when: turn }
    - { kind: unbound }
