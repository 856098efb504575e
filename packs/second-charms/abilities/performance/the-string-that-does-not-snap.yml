name: The String That Does Not Snap
type: charm
icon: lyre
system:
  description: >-
    Even your slips sound like something that a bolder artist would have tried. This roll of Expression or
    Performance cannot botch.
  cost: { motes: 1 }
  trait: expression
  minTrait: 1
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: noBotch }
