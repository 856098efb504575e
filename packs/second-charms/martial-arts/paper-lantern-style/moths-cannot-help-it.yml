name: Moths Cannot Help It
type: charm
icon: butterfly
tint: red
system:
  description: >-
    They know better, and still they watch the glow. In Paper Lantern Form, foes nearby roll Wits +
    Integrity at difficulty 3. Those who fail act two ticks later.
  cost: { motes: 4 }
  trait: martialArts
  minTrait: 4
  minEssence: 2
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 5
  dvPenalty: 1
  needsActive: Paper Lantern Form
  prerequisites: [Paper Lantern Form]
  effects:
    - { kind: trial, amount: 3, detail: mental, who: foes }
    - { kind: delay, amount: 2, who: target, when: failure }
