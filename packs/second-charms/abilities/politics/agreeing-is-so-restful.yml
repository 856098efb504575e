name: Agreeing Is So Restful
type: charm
icon: convince
system:
  description: >-
    Other people find court tiring. Once a scene, if this social attack beats its target's MDV, regain 1
    Willpower and six motes.
  cost: { motes: 4 }
  trait: politics
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK, Social]
  duration: Instant
  serves: any
  isOncePerScene: true
  prerequisites: [I Was Only Joking, Who Looks at Whom]
  effects:
    - { kind: willpower, amount: 1, when: sway }
    - { kind: motes, amount: 6, when: sway }
