name: The Bruise Before the Blow
type: reincarnated-power
icon: backstab
tint: black
system:
  description: >-
    Your enemy doubles over from an attack that you have not made yet. One target within Short range loses
    Health equal to 1 + your Essence, with no roll. You lose 2 dice on your next roll, while you go through
    the motions. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Nocturnal
  cost: { motes: 4 }
  activation: simple
  oncePer: scene
  mostTargets: 1
  minimums: [{ ability: Paradox, rating: 1 }]
  effects:
    - { kind: harm, amount: 1, addsEssence: true }
    - { kind: fewerDice, amount: 2, on: self }
