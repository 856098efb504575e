name: The Hill Lends a Shoulder
type: charm
icon: stone-wall
tint: red
system:
  description: >-
    You stamp, and the earth stands up in front of your friends. You and your allies nearby have half cover
    until you leave it or the scene ends.
  cost: { motes: 4 }
  trait: survival
  kinds: [terrestrial]
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: Instant
  effects:
    - { kind: cover, detail: half, who: allies }
