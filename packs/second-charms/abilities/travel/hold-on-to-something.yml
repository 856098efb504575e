name: Hold On to Something
type: charm
icon: ship-wheel
system:
  description: >-
    You take them over the falls, and nobody spills their tea. For the scene, you and your allies nearby
    cannot be knocked down or harmed by a fall.
  cost: { motes: 5 }
  trait: travel
  minTrait: 4
  minEssence: 3
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: ["Born in the Saddle, Weaned on Deck", The Road Knows the Way]
  effects:
    - { kind: immunity, detail: fall, who: allies }
    - { kind: immunity, detail: prone, who: allies }
