name: The Hour Without Shadows
type: charm
icon: sun
system:
  description: >-
    The sun stops overhead to watch. For the scene, add two successes to your Ability rolls, your attacks
    deal aggravated damage, and you have Hardness 8.
  cost: { motes: 18, willpower: 2 }
  trait: occult
  kinds: [solar]
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Holy, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  serves: any
  prerequisites: [Night Has No Rights Here, Be What I See in You, It Rises Every Time]
  effects:
    - { kind: aggravated }
    - { kind: success, amount: 2 }
    - { kind: hardness, amount: 8 }
