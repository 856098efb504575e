name: Read the Room
type: reincarnated-power
icon: eye-target
tint: white
system:
  description: >-
    You watch who glances at whom before they laugh. Ask the GM who really decides things here, and who is
    closest to changing sides. Both answers are true. Knowing whose manner to copy gives you +1 Guile for
    the scene. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 2 }
  activation: free
  oncePer: scene
  minimums: [{ ability: Socialize, rating: 2 }]
  effects:
    - { kind: ask, text: "Who really decides things here?" }
    - { kind: ask, text: "Who here is closest to changing sides?" }
    - { kind: guile, amount: 1, lasts: scene }
