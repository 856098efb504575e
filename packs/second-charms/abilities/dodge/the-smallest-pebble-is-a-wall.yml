name: The Smallest Pebble Is a Wall
type: charm
icon: stone-pile
system:
  description: >-
    You fold yourself behind something that could not hide a cat. You have half cover until you leave it, as
    a Dash does, or the scene ends.
  cost: { motes: 3 }
  trait: dodge
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: cover, detail: half }
