name: Your Shadow Works for Me
type: charm
icon: shadow-grasp
tint: brass
system:
  description: >-
    It has never liked them. Your targets roll Wits + Integrity at difficulty 3. Those who fail lose 2 from
    Parry DV and 1 from Dodge DV for the scene. Choose up to one target for each dot of your Essence.
  cost: { motes: 5 }
  trait: subterfuge
  kinds: [infernal]
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK, Shaping]
  duration: Instant
  speed: 5
  dvPenalty: 1
  prerequisites: [Everyone Has a Price Written on Them]
  mostTargets: essence
  effects:
    - { kind: trial, amount: 3, detail: mental, who: target }
    - { kind: parry, amount: -2, who: target, when: failure }
    - { kind: dodge, amount: -1, who: target, when: failure }
