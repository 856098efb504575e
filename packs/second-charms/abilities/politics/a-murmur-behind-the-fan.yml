name: A Murmur Behind the Fan
type: charm
icon: handheld-fan
system:
  description: >-
    By the time it has gone round the room, it has grown. Your targets roll Charisma + Integrity at
    difficulty 3. Those who fail lose two dice from Social rolls for the scene. Choose up to one target for
    each dot of your Essence.
  cost: { motes: 4 }
  trait: politics
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 5
  dvPenalty: 1
  prerequisites: [Who Looks at Whom]
  mostTargets: essence
  effects:
    - { kind: trial, amount: 3, detail: social, who: target }
    - { kind: hinder, amount: 2, detail: social, who: target, when: failure }
