name: The Last Line Is Already Written
type: charm
icon: scissors
tint: violet
system:
  description: >-
    You have read ahead, and are sorry. Once a scene, this attack cannot miss: if the roll falls short, it
    hits as if it had five successes to spare. It ignores ten points of armour soak, and deals aggravated
    damage.
  cost: { motes: 14, willpower: 2 }
  trait: awareness
  kinds: [sidereal]
  minTrait: 5
  minEssence: 5
  type: supplemental
  keywords: [Combo-OK, Obvious, Perfect]
  duration: Instant
  serves: any
  isOncePerScene: true
  prerequisites:
    [
      "Born Under a Bad Sign, Retroactively",
      The Wound Is Postponed,
      All According to Plan,
      Red Thread Round Two Wrists,
    ]
  effects:
    - { kind: certain, amount: 5 }
    - { kind: aggravated }
    - { kind: sunder, amount: 10 }
