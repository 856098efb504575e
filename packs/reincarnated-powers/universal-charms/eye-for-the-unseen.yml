name: Eye for the Unseen
type: reincarnated-power
icon: third-eye
tint: white
system:
  description: >-
    Spirits, wards and the stains of old magic stand out to you like wet paint. The GM tells you what is at
    work here. For the scene, add 2 dice to Occult rolls. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 2 }
  activation: free
  duration: scene
  minimums: [{ ability: Occult, rating: 1 }]
  abilities: [Occult]
  effects:
    - { kind: dice, amount: 2 }
    - { kind: ask, text: "What spirits or magic are at work here?" }
