name: Shoulder to Shoulder
type: charm
icon: shield-echoes
system:
  description: >-
    Each of them finds a friend's guard exactly where their own runs out. You and your allies nearby add 1
    to Parry DV for the scene.
  cost: { motes: 6 }
  trait: command
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 4
  dvPenalty: 1
  prerequisites: [On Your Feet]
  effects:
    - { kind: parry, amount: 1, who: allies }
