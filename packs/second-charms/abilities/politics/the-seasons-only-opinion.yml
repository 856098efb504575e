name: The Season's Only Opinion
type: charm
icon: throne-king
system:
  description: >-
    You remark on something, and it has always been the fashion. This social attack also addresses up to ten
    more opponents nearby. It is unnatural influence, and takes 3 Willpower to resist.
  cost: { motes: 12, willpower: 1 }
  trait: politics
  minTrait: 5
  minEssence: 5
  type: supplemental
  keywords: [Combo-OK, Emotion, Social]
  duration: Instant
  serves: any
  prerequisites: [Allow Me to Introduce, A Murmur Behind the Fan, Agreeing Is So Restful]
  effects:
    - { kind: crowd, amount: 10 }
    - { kind: resistCost, amount: 3 }
