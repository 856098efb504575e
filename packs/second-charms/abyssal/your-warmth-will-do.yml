name: Your Warmth Will Do
type: charm
icon: life-tap
tint: blood
system:
  description: >-
    You only want to hold their hand. Make a touch attack. If it lands, the target loses two health levels
    to lethal damage, and you heal two levels of lethal or bashing damage.
  cost: { motes: 6 }
  trait: occult
  kinds: [abyssal]
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK, Touch]
  duration: Instant
  serves: any
  prerequisites: [A Sip from the Wound, Pay the Ferryman in Blood]
  effects:
    - { kind: touch }
    - { kind: harm, amount: 2, detail: lethal, who: target, when: hit }
    - { kind: heal, amount: 2, detail: lethal, when: hit }
