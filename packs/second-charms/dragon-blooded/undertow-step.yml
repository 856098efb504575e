name: Undertow Step
type: charm
icon: big-wave
tint: red
system:
  description: >-
    You go out with their blow and come back with the next wave. Add 1 to your Dodge DV against one attack,
    and ignore onslaught.
  cost: { motes: 2 }
  trait: athletics
  kinds: [terrestrial]
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  step: 2
  effects:
    - { kind: dodge, amount: 1 }
    - { kind: noOnslaught }
