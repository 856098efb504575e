name: Once Is Enough
type: charm
icon: graduate-cap
system:
  description: >-
    You never need to be shown a second time. Training that you begin takes half as long.
  trait: lore
  minTrait: 3
  minEssence: 2
  type: permanent
  duration: Permanent
  prerequisites: [I Read That Somewhere]
  effects:
    - { kind: study, amount: 1 }
