name: Call Down the Anvil Star
type: reincarnated-power
icon: burning-meteor
tint: green
system:
  description: >-
    A piece of the sky lands where you point, and afterwards the place is a lake. Each target loses Health
    equal to 7 + your Essence, and is flung one range band. _Our addition._
  source: spell
  tier: capstone
  cost: { sorcerous: 14 }
  activation: simple
  oncePer: day
  minimums: [{ ability: Occult, rating: 5 }]
  effects:
    - { kind: harm, amount: 7, addsEssence: true }
    - { kind: move, amount: 1 }
