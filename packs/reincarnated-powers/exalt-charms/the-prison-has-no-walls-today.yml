name: The Prison Has No Walls Today
type: reincarnated-power
icon: breaking-chain
tint: brass
system:
  description: >-
    Hell's gate swings an inch, and every lock in Creation feels it. You and your targets are freed of all
    holds, hindrances and hostile Powers. You also gain Impulse equal to your Essence, and a held action to
    take out of turn. _Our addition._
  source: exaltCharm
  tier: capstone
  lineage: Infernal
  cost: { motes: 10 }
  activation: reflexive
  oncePer: day
  minimums: [{ ability: Occult, rating: 5 }]
  effects:
    - { kind: free, on: both }
    - { kind: act }
    - { kind: impulse, amount: 0, addsEssence: true }
