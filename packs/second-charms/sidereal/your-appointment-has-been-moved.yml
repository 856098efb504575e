name: Your Appointment Has Been Moved
type: charm
icon: sands-of-time
tint: violet
system:
  description: >-
    There is a clash in the calendar, and you have seniority. Once a scene, your target rolls Wits +
    Integrity at difficulty 4. If they fail, they act four ticks later and you act two sooner.
  cost: { motes: 5 }
  trait: bureaucracy
  kinds: [sidereal]
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK, Shaping]
  duration: Instant
  isOncePerScene: true
  prerequisites: [A Loose Paving Stone]
  mostTargets: one
  effects:
    - { kind: trial, amount: 4, detail: mental, who: target }
    - { kind: delay, amount: 4, who: target, when: failure }
    - { kind: hasten, amount: 2, when: failure }
