name: A Sip from the Wound
type: charm
icon: vampire-dracula
tint: blood
system:
  description: >-
    What spills is yours by right. If this attack hits, the target loses three motes and you regain what they lose.
  cost: { motes: 1 }
  trait: melee
  kinds: [abyssal]
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  effects:
    - { kind: drainMotes, amount: 3, who: target, when: hit }
    - { kind: motes, amount: 3, when: hit }
