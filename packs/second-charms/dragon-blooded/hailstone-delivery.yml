name: Hailstone Delivery
type: charm
icon: frozen-arrow
tint: red
system:
  description: >-
    The shaft arrives furred with frost. If this ranged attack hits, the target acts a tick later. If it
    wounds, they must also resist cold that deals three dice of damage, with Stamina + Resistance at
    difficulty 3.
  cost: { motes: 3 }
  trait: ranged
  kinds: [terrestrial]
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK, Obvious]
  duration: Instant
  effects:
    - { kind: venom, amount: 3, detail: environment }
    - { kind: delay, amount: 1, who: target, when: hit }
