name: Spell Half Spoken
type: reincarnated-power
icon: magic-palm
tint: white
system:
  description: >-
    You keep the first syllables of a working always ready under your tongue. Gain 3 sorcerous motes,
    without a roll and without using your action. They are of use only if you know a Spell. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: free
  oncePer: scene
  minimums: [{ ability: Occult, rating: 3 }]
  effects:
    - { kind: sorcery, amount: 3 }
