name: Splinters of the Sun
type: charm
icon: sun-spear
system:
  description: >-
    You break rays off the daylight as you need them. For the scene you can throw darts with Speed 4, a
    range of 30 yards, and lethal damage of your Essence plus one.
  cost: { motes: 4 }
  trait: ranged
  kinds: [solar]
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  prerequisites: [Glare off the Blade]
  effects:
    - { kind: weapon, amount: 1, plus: essence, detail: darts }
