name: Best of Three
type: reincarnated-power
icon: dice-fire
tint: black
system:
  description: >-
    You decide that the first try was only for practice, and the world is too polite to argue. After a roll,
    reroll as many of its failed dice as 3 + your Essence. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Nocturnal
  cost: { motes: 3 }
  activation: reflexive
  minimums: [{ ability: Luck, rating: 1 }]
  effects:
    - { kind: reroll, amount: 3, addsEssence: true }
