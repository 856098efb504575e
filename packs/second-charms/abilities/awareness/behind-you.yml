name: Behind You
type: charm
icon: shouting
system:
  description: >-
    Your warning arrives a moment before you give it. For the scene, you and your allies nearby meet
    unexpected attacks with full DV.
  cost: { motes: 6 }
  trait: awareness
  minTrait: 4
  minEssence: 3
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [The Hair on the Neck]
  effects:
    - { kind: alert, who: allies }
