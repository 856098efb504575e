name: Second Draft at First Stroke
type: charm
icon: fountain-pen
system:
  description: >-
    The better word arrives before the ink is dry. You may reroll this roll of Lore or Linguistics once at
    no cost, and keep the better result.
  cost: { motes: 2 }
  trait: linguistics
  minTrait: 1
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: reroll }
