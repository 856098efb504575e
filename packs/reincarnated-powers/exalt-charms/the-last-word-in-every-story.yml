name: The Last Word in Every Story
type: reincarnated-power
icon: grim-reaper
tint: blood
system:
  description: >-
    You say the victim's name as it will be carved. This Decisive Strike is piercing, and adds your Essence
    to its damage. If it hits, a target who still stands cannot pay for Powers for a round. Hit or miss, you
    gain 1 Limit. _Our addition._
  source: exaltCharm
  tier: capstone
  lineage: Abyssal
  cost: { motes: 10 }
  activation: supplemental
  oncePer: day
  rolls: strike
  minimums: [{ ability: Close Combat, rating: 5 }]
  effects:
    - { kind: damage, amount: 0, addsEssence: true }
    - { kind: piercing }
    - { kind: sealed, when: success }
    - { kind: strain, amount: 1 }
