name: Ask the Skull
type: charm
icon: candle-skull
tint: blood
system:
  description: >-
    The dead are glad of the company. If this Investigation roll succeeds, the GM tells you how someone died
    and what they last saw, and you regain a mote.
  cost: { motes: 3 }
  trait: investigation
  kinds: [abyssal]
  minTrait: 1
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: question, detail: "How did this one die, and what did they last see?", when: success }
    - { kind: motes, amount: 1, when: success }
