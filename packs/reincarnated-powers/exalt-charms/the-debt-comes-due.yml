name: The Debt Comes Due
type: reincarnated-power
icon: hourglass
tint: blood
system:
  description: >-
    You can see the place where each body will fail at last, and you mark it with a touch. If this Maneuver
    reaches its target's DV, they have −1 Evasion and Soak for the scene. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Abyssal
  cost: { motes: 3 }
  activation: supplemental
  rolls: maneuver
  minimums: [{ ability: Awareness, rating: 2 }]
  effects:
    - { kind: exposed, amount: 1, when: success, lasts: scene }
