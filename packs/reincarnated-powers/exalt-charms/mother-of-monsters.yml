name: Mother of Monsters
type: reincarnated-power
icon: hydra
tint: silver
system:
  description: >-
    You wear every beast that you have ever been, all at once. For the scene you have +2 Soak and cannot be
    disarmed. Each target of your Strikes takes the whole damage, and your Maneuvers hurt anyone as they
    would a Lesser Foe. _Our addition._
  source: exaltCharm
  tier: capstone
  lineage: Lunar
  cost: { motes: 10 }
  activation: simple
  duration: scene
  oncePer: day
  rolls: attack
  minimums: [{ ability: Shapeshifting, rating: 5 }]
  effects:
    - { kind: sweep }
    - { kind: wounding }
    - { kind: soak, amount: 2 }
    - { kind: grip }
