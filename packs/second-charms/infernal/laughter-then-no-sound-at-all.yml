name: "Laughter, Then No Sound at All"
type: charm
icon: tornado
tint: brass
system:
  description: >-
    A red wind goes through the room, delighted with everyone. This attack is piercing, and also falls on up
    to four more foes in reach. Each one hit acts a tick later.
  cost: { motes: 9, willpower: 1 }
  trait: ranged
  kinds: [infernal]
  minTrait: 4
  minEssence: 4
  type: supplemental
  keywords: [Combo-OK, Obvious]
  duration: Instant
  serves: any
  prerequisites: [The Wind That Never Rests, The Sea Holds a Grudge]
  effects:
    - { kind: sweep, amount: 4 }
    - { kind: piercing }
    - { kind: delay, amount: 1, who: target, when: hit }
