name: Paper Lantern Form
type: charm
icon: paper-lantern
tint: red
system:
  description: >-
    You become a light with almost nothing round it. For the scene, add 1 to your Dodge DV, and no fall can
    harm you. Your Martial Arts attacks are a tick quicker, to no less than Speed 3.
  cost: { motes: 6 }
  trait: martialArts
  minTrait: 4
  minEssence: 2
  type: simple
  keywords: [Combo-OK, Form-type, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  prerequisites: [Sway on the String, Flicker and Return]
  effects:
    - { kind: dodge, amount: 1 }
    - { kind: immunity, detail: fall }
    - { kind: speed, amount: 1 }
