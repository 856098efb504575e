name: Threshold of a Hundred Knives
type: charm
icon: sword-array
system:
  description: >-
    Wherever an enemy steps, an edge is waiting. For the scene, add 2 to your Parry DV, ignore onslaught,
    and counterattack every attack without paying again.
  cost: { motes: 12, willpower: 1 }
  trait: melee
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Obvious, Counterattack]
  duration: One scene
  speed: 3
  dvPenalty: 1
  prerequisites: [Gate That Does Not Open, Answering Edge, Harvest in One Stroke]
  effects:
    - { kind: parry, amount: 2 }
    - { kind: counter }
    - { kind: noOnslaught }
