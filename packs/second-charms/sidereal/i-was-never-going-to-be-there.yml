name: I Was Never Going to Be There
type: charm
icon: misdirection
tint: violet
system:
  description: >-
    You saw this in a teacup last week. Add 2 to your Dodge DV against one attack, which you meet with your
    full DV even if it is unexpected.
  cost: { motes: 3 }
  trait: athletics
  kinds: [sidereal]
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  step: 2
  prerequisites: [Read Tomorrow's Minutes]
  effects:
    - { kind: alert }
    - { kind: dodge, amount: 2 }
