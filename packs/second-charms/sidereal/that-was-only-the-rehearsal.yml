name: That Was Only the Rehearsal
type: charm
icon: empty-hourglass
tint: violet
system:
  description: >-
    You file the first attempt under things that might have been. This roll of any Ability ignores a die of
    penalties, and you may reroll it once at no cost.
  cost: { motes: 3 }
  trait: lore
  kinds: [sidereal]
  minTrait: 1
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  effects:
    - { kind: reroll }
    - { kind: ignorePenalties, amount: 1 }
