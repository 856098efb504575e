name: What Is Yours Is Mine
type: reincarnated-power
icon: bleeding-heart
tint: blood
system:
  description: >-
    The warmth that leaves the wound has to go somewhere. If this Decisive Strike hits, you regain Health
    equal to 1 + your Essence. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Abyssal
  cost: { motes: 3 }
  activation: supplemental
  rolls: strike
  minimums: [{ ability: Close Combat, rating: 1 }]
  effects:
    - { kind: heal, amount: 1, addsEssence: true, on: self, when: success }
