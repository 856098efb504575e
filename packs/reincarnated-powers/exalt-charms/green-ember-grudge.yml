name: Green Ember Grudge
type: reincarnated-power
icon: burning-embers
tint: brass
system:
  description: >-
    The wound that you leave goes on burning with a sick green light. One Decisive Strike deals extra damage
    equal to 1 + your Essence. _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 4 }
  activation: supplemental
  effects: [{ kind: damage, amount: 1, addsEssence: true }]
  lineage: Infernal
  rolls: strike
