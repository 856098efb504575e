name: Bitter Tea Form
type: charm
icon: coffee-cup
tint: green
system:
  description: >-
    You move as if the tray were full and the guest important. For the scene, add 1 to your Parry DV, and no
    new poison can harm you. Each of your Martial Arts hits costs its target a mote.
  cost: { motes: 5 }
  trait: martialArts
  minTrait: 4
  minEssence: 2
  type: simple
  keywords: [Combo-OK, Form-type]
  duration: One scene
  speed: 3
  dvPenalty: 1
  prerequisites: [Warm the Cup, "Two Fingers, Steeped"]
  effects:
    - { kind: parry, amount: 1 }
    - { kind: immunity, detail: poison }
    - { kind: drainMotes, amount: 1, who: target, when: hit }
