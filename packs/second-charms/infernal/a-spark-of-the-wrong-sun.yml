name: A Spark of the Wrong Sun
type: charm
icon: burning-eye
tint: brass
system:
  description: >-
    Green light gets into the wound and looks around. This attack rolls at least four dice of damage if it
    gets past soak. If it wounds, the target must also resist fire that deals three dice of damage, with
    Stamina + Resistance at difficulty 3.
  cost: { motes: 4 }
  trait: melee
  kinds: [infernal]
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK, Obvious]
  duration: Instant
  serves: any
  effects:
    - { kind: venom, amount: 3, detail: fire }
    - { kind: minimum, amount: 4 }
