name: Answer in Kind
type: reincarnated-power
icon: sword-clash
tint: white
system:
  description: >-
    Your parry is already the start of something else. Add 1 to your Evasion and Soak against one attack,
    and gain 1 Impulse whether or not it hits. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: reflexive
  rolls: attack
  minimums: [{ ability: Close Combat, rating: 3 }]
  effects:
    - { kind: evasion, amount: 1 }
    - { kind: soak, amount: 1 }
    - { kind: impulse, amount: 1, when: struck, on: self }
