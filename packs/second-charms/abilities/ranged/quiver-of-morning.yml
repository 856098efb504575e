name: Quiver of Morning
type: charm
icon: energy-arrow
system:
  description: >-
    A curve of light strings itself across your hand, and never runs out of arrows. For the scene you hold a
    bow with accuracy +2, a range of 200 yards, and lethal damage of your Essence plus one.
  cost: { motes: 5 }
  trait: ranged
  minTrait: 4
  minEssence: 2
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  prerequisites: [The Horizon Leans Closer]
  effects:
    - { kind: weapon, amount: 1, plus: essence, detail: bow }
