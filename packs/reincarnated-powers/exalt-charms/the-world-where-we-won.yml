name: The World Where We Won
type: reincarnated-power
icon: galaxy
tint: black
system:
  description: >-
    There is a history in which today went well, and you move everybody into it. You and each target regain
    Health equal to 5 + your Essence. All of you are freed of holds, hindrances, hostile Powers and the
    day's influence on your Intimacies. _Our addition._
  source: exaltCharm
  tier: capstone
  lineage: Nocturnal
  cost: { motes: 12 }
  activation: reflexive
  oncePer: story
  minimums: [{ ability: Paradox, rating: 5 }]
  effects:
    - { kind: heal, amount: 5, addsEssence: true, on: both }
    - { kind: restore, on: both }
    - { kind: free, on: both }
