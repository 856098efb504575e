name: Voice Like a Temple Gong
type: charm
icon: gong
system:
  description: >-
    Listeners feel your words in their ribs. Lower the target's MDV by 2 against one social attack made with
    Presence.
  cost: { motes: 3 }
  trait: presence
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK, Social]
  duration: Instant
  effects:
    - { kind: targetMdv, amount: -2 }
