name: It Will Not Close
type: charm
icon: bleeding-wound
tint: blood
system:
  description: >-
    The edges of the cut go grey. If this attack hits, the target loses a die from Physical rolls for the
    scene. If it wounds, they must resist poison that deals four dice of damage, with Stamina + Resistance
    at difficulty 3.
  cost: { motes: 4 }
  trait: ranged
  kinds: [abyssal]
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  prerequisites: [A Sip from the Wound]
  effects:
    - { kind: venom, amount: 4, detail: poison }
    - { kind: hinder, amount: 1, detail: physical, who: target, when: hit }
