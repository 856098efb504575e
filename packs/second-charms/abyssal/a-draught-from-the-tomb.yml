name: A Draught from the Tomb
type: charm
icon: tombstone
tint: blood
system:
  description: >-
    The candles lean away from you. Foes nearby roll Valour at difficulty 2. Those who fail lose a die from
    Physical rolls for the scene.
  cost: { motes: 4 }
  trait: presence
  kinds: [abyssal]
  minTrait: 2
  minEssence: 1
  type: simple
  keywords: [Combo-OK, Emotion]
  duration: Instant
  speed: 5
  dvPenalty: 1
  effects:
    - { kind: trial, amount: 2, detail: valour, who: foes }
    - { kind: hinder, amount: 1, detail: physical, who: target, when: failure }
