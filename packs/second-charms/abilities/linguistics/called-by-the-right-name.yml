name: Called by the Right Name
type: charm
icon: spell-book
system:
  description: >-
    You address them as they are addressed in their own thoughts. Lower the target's MDV by 1 against this
    social attack. If they give in, they also lose 1 Willpower.
  cost: { motes: 5 }
  trait: linguistics
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK, Social]
  duration: Instant
  serves: any
  prerequisites: [The Hand Betrays the Heart]
  effects:
    - { kind: targetMdv, amount: -1 }
    - { kind: drainWillpower, amount: 1, who: target, when: sway }
