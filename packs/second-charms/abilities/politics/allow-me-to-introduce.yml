name: Allow Me to Introduce
type: charm
icon: wine-glass
system:
  description: >-
    You present them so handsomely that they become it. For the scene, your target's Charisma and Appearance
    are each a dot higher.
  cost: { motes: 4 }
  trait: politics
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 4
  dvPenalty: 1
  prerequisites: [I Was Only Joking]
  mostTargets: one
  effects:
    - { kind: raise, amount: 1, detail: appearance, who: target }
    - { kind: raise, amount: 1, detail: charisma, who: target }
