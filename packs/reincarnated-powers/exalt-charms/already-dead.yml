name: Already Dead
type: reincarnated-power
icon: broken-skull
tint: blood
system:
  description: >-
    The spear goes in, and you look at it with mild interest. Use this on the card of an attack against you.
    The attack takes less Health from you, by 2 + your Essence. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Abyssal
  cost: { motes: 3 }
  activation: reflexive
  minimums: [{ ability: Endurance, rating: 2 }]
  effects:
    - { kind: soften, amount: 2, addsEssence: true }
