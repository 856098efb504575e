name: Ten Thousand Cousins
type: charm
icon: family-tree
tint: red
system:
  description: >-
    There is always an aunt. Once a scene, if this roll of Politics or Socialize succeeds, restore a dot of
    Resources that a purchase has used up, and the GM tells you who here owes your family a favour.
  cost: { motes: 4 }
  trait: politics
  kinds: [terrestrial]
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  prerequisites: [A Word on the Wind]
  effects:
    - { kind: recoup, amount: 1, when: success }
    - { kind: question, detail: "Who here owes my family a favour?", when: success }
