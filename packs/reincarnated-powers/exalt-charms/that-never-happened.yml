name: That Never Happened
type: reincarnated-power
icon: backward-time
tint: black
system:
  description: >-
    Your wounds belong to a history that you have decided against. Regain Health equal to 4 + your Essence.
    You can do this even at 0 Health. _Our addition._
  source: exaltCharm
  tier: greater
  cost: { motes: 7 }
  activation: reflexive
  oncePer: day
  minimums: [{ ability: Paradox, rating: 3 }]
  lineage: Nocturnal
  effects:
    - { kind: heal, amount: 4, addsEssence: true, on: self }
