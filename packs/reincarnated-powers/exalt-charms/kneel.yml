name: Kneel
type: reincarnated-power
icon: kneeling
tint: brass
system:
  description: >-
    For one word, you have the voice of the king who owned the world. Lesser Foes drop where they stand:
    they lose 3 Impulse, and cannot attack for a round. It reaches as many as 2 + your Essence. _Our
    addition._
  source: exaltCharm
  tier: lesser
  lineage: Infernal
  cost: { motes: 4 }
  activation: simple
  mostTargets: 2
  targetsAddEssence: true
  resistedBy: lesser
  minimums: [{ ability: Malfeas, rating: 1 }]
  effects:
    - { kind: peace }
    - { kind: loseImpulse, amount: 3 }
