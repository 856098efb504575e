name: Pass the Torch Along the Line
type: charm
icon: torch
tint: red
system:
  description: >-
    One blade lights the next until the whole rank burns. For the scene, anyone whom you or your allies
    nearby wound must also resist fire that deals two dice of damage, with Stamina + Resistance at
    difficulty 3.
  cost: { motes: 8, willpower: 1 }
  trait: command
  kinds: [terrestrial]
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 4
  dvPenalty: 1
  serves: any
  prerequisites: ["One Blood, Five Rivers", Ember in the Sleeve]
  effects:
    - { kind: venom, amount: 2, detail: fire, who: allies }
