name: Bronze in the Furnace
type: charm
icon: muscular-torso
system:
  description: >-
    You become the statue that they will one day raise to you. For the scene, your Strength, Dexterity and
    Stamina are each a dot higher.
  cost: { motes: 8, willpower: 1 }
  trait: athletics
  kinds: [solar]
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  prerequisites: [Victory Is Breakfast]
  effects:
    - { kind: raise, amount: 1, detail: strength }
    - { kind: raise, amount: 1, detail: dexterity }
    - { kind: raise, amount: 1, detail: stamina }
