name: The Hill Lends a Shoulder
type: charm
icon: stone-wall
tint: red
system:
  description: >-
    You stamp, and the earth stands up in front of your friends. You and your allies nearby have half cover
    until you leave it, as a Dash does, or the scene ends.
  cost: { motes: 5 }
  trait: survival
  kinds: [terrestrial]
  minTrait: 2
  minEssence: 1
  type: simple
  speed: 4
  dvPenalty: 1
  keywords: [Combo-OK, Obvious]
  duration: Instant
  effects:
    - { kind: cover, detail: half, who: allies }
