name: The Last Cup
type: charm
icon: skull-with-syringe
tint: green
system:
  description: >-
    You bow, and thank them for coming. Once a scene in Bitter Tea Form, make a touch attack. If it lands,
    the target loses three health levels to aggravated damage and must resist poison that deals ten dice of
    damage, with Stamina + Resistance at difficulty 3.
  cost: { motes: 10, willpower: 1 }
  trait: martialArts
  minTrait: 5
  minEssence: 5
  type: supplemental
  keywords: [Combo-OK, Touch]
  duration: Instant
  isOncePerScene: true
  needsActive: Bitter Tea Form
  prerequisites: ["Good for You, Though", Pour It Back]
  effects:
    - { kind: touch }
    - { kind: unsoakable, amount: 3 }
    - { kind: venom, amount: 10, detail: poison }
