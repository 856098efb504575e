name: "Was This Yours?"
type: charm
icon: snatch
system:
  description: >-
    You hold it up with an apologetic look. Your target rolls Wits + Integrity at difficulty 3. If they
    fail, they no longer have their weapon in hand.
  cost: { motes: 4 }
  trait: subterfuge
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 5
  dvPenalty: 1
  prerequisites: [Locks Are Only Shy]
  mostTargets: one
  effects:
    - { kind: trial, amount: 3, detail: mental, who: target }
    - { kind: inflict, detail: disarmed, who: target, when: failure }
