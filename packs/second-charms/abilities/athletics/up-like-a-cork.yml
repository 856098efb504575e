name: Up Like a Cork
type: charm
icon: acrobatic
system:
  description: >-
    Lying down was only the first half of a handspring. Stand up at once, without using an action.
  cost: { motes: 1 }
  trait: athletics
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [The Earth Catches Me]
  effects:
    - { kind: relieve, detail: prone }
