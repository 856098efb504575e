name: I Read That Somewhere
type: charm
icon: book-pile
system:
  description: >-
    Nothing that you have read has ever quite left. Name a place, relic or creature, and the GM tells you
    what the old books say about it.
  cost: { motes: 3 }
  trait: lore
  minTrait: 1
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: question, detail: "What do the old books say about this?" }
