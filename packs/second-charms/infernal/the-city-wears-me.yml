name: The City Wears Me
type: charm
icon: evil-tower
tint: brass
system:
  description: >-
    Towers push out of your back, and there are lights in the windows. For the scene, your Strength and
    Stamina are three dots higher, and you have Hardness 10. Each of your attacks also falls on one more foe
    in reach.
  cost: { motes: 18, willpower: 2 }
  trait: survival
  kinds: [infernal]
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  serves: any
  prerequisites:
    [
      A King Is Not Struck Twice,
      Spend the Madness,
      "Laughter, Then No Sound at All",
      Everything in Its Sphere,
    ]
  effects:
    - { kind: raise, amount: 3, detail: stamina }
    - { kind: raise, amount: 3, detail: strength }
    - { kind: hardness, amount: 10 }
    - { kind: sweep, amount: 1 }
