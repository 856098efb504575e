name: The Paper Catches
type: charm
icon: fire-punch
tint: red
system:
  description: >-
    There was always a fire inside. If this Martial Arts attack wounds, the target must also resist fire
    with Stamina + Resistance at difficulty 3. The fire deals dice of damage equal to your Essence plus one.
  cost: { motes: 4 }
  trait: martialArts
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK, Obvious]
  duration: Instant
  prerequisites: [Paper Lantern Form]
  effects:
    - { kind: venom, amount: 1, plus: essence, detail: fire }
