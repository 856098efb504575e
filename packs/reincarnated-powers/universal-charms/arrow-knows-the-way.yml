name: Arrow Knows the Way
type: reincarnated-power
icon: arrow-flights
tint: white
system:
  description: >-
    Your shot bends round a pillar or a friend to find its mark. Add 3 dice to one attack with Ranged
    Combat. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 2 }
  activation: supplemental
  minimums: [{ ability: Ranged Combat, rating: 2 }]
  effects: [{ kind: dice, amount: 3 }]
  rolls: attack
  abilities: [Ranged Combat]
