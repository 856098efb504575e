name: The Moon Always Grows Back
type: charm
icon: moon
tint: silver
system:
  description: >-
    You wane as often as they like, and wax again. For the scene, heal a level of lethal or bashing damage
    whenever your attack hits, and whenever an attack misses you.
  cost: { motes: 14, willpower: 1 }
  trait: stamina
  kinds: [lunar]
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  serves: any
  prerequisites: [The Lizard's Bargain, Red to the Elbows, Bones Like Quicksilver]
  effects:
    - { kind: heal, amount: 1, detail: lethal, when: hit }
    - { kind: heal, amount: 1, detail: lethal, when: defence }
