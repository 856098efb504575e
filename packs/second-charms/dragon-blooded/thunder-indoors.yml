name: Thunder Indoors
type: charm
icon: lightning-shout
tint: red
system:
  description: >-
    You raise your voice, and the tiles come off. Foes nearby roll Stamina + Resistance at difficulty 3.
    Those who fail act two ticks later, and are stunned until your next action.
  cost: { motes: 6 }
  trait: presence
  kinds: [terrestrial]
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 5
  dvPenalty: 1
  prerequisites: [Hailstone Delivery]
  effects:
    - { kind: trial, amount: 3, detail: physical, who: foes }
    - { kind: inflict, detail: stunned, who: target, when: failure }
    - { kind: delay, amount: 2, who: target, when: failure }
