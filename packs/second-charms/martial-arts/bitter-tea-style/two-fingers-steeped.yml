name: "Two Fingers, Steeped"
type: charm
icon: teapot-leaves
tint: green
system:
  description: >-
    Years of tasting poisons have left some in your hands. If this Martial Arts attack wounds, the target
    must resist poison that deals three dice of damage, with Stamina + Resistance at difficulty 3.
  cost: { motes: 3 }
  trait: martialArts
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: venom, amount: 3, detail: poison }
