name: A Loose Paving Stone
type: charm
icon: tripwire
tint: violet
system:
  description: >-
    It was laid badly ninety years ago, for this. Your targets roll Stamina + Resistance at difficulty 3,
    and those who fail fall prone. Choose up to one target for each dot of your Essence.
  cost: { motes: 3 }
  trait: travel
  kinds: [sidereal]
  minTrait: 2
  minEssence: 1
  type: simple
  keywords: [Combo-OK, Shaping]
  duration: Instant
  speed: 5
  dvPenalty: 1
  mostTargets: essence
  effects:
    - { kind: trial, amount: 3, detail: physical, who: target }
    - { kind: inflict, detail: prone, who: target, when: failure }
