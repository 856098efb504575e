name: Green Ember Grudge
type: reincarnated-power
icon: burning-embers
tint: brass
system:
  description: >-
    The wound that you leave goes on burning with a sick green light. One Decisive Strike deals extra damage
    equal to 1 + half your Essence, rounded up. _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 3 }
  activation: supplemental
  effects: [{ kind: damage, amount: 1, addsEssence: true, halvesEssence: true }]
  lineage: Infernal
  rolls: strike
