name: Steal the Fire from the Wick
type: charm
icon: robber-hand
system:
  description: >-
    Purses were only ever practice. Once a scene, your target rolls Wits + Integrity at difficulty 5. If
    they fail, they lose fifteen motes and you regain what they lose.
  cost: { motes: 6, willpower: 1 }
  trait: subterfuge
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 5
  dvPenalty: 1
  isOncePerScene: true
  prerequisites: ["Was This Yours?", A Face Like Anyone's, From the Corner of the Eye]
  mostTargets: one
  effects:
    - { kind: trial, amount: 5, detail: mental, who: target }
    - { kind: drainMotes, amount: 15, who: target, when: failure }
    - { kind: motes, amount: 15, when: failure }
