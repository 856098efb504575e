name: Rage Is a Furnace
type: reincarnated-power
icon: burning-skull
tint: brass
system:
  description: >-
    You bite through your own lip at the insolence of being attacked. Use this on the card of an attack
    against you. You lose 1 Health, and gain Impulse equal to 3 + your Essence. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Infernal
  cost: { motes: 1 }
  activation: reflexive
  oncePer: scene
  rolls: attack
  minimums: [{ ability: Malfeas, rating: 2 }]
  effects:
    - { kind: impulse, amount: 3, addsEssence: true, when: struck, on: self }
    - { kind: harm, amount: 1, on: self, when: struck }
