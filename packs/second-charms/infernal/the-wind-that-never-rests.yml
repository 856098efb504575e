name: The Wind That Never Rests
type: charm
icon: whirlwind
tint: brass
system:
  description: >-
    Stopping is the only thing that hurts. If this attack hits, your next action comes a tick sooner.
  cost: { motes: 2 }
  trait: athletics
  kinds: [infernal]
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  effects:
    - { kind: hasten, amount: 1, when: hit }
