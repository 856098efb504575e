name: Heel That Wakes the Mountain
type: charm
icon: quake-stomp
system:
  description: >-
    You stamp, and the ground passes it on. Foes nearby roll Stamina + Resistance at difficulty 5. Those who
    fail fall prone and lose three health levels to bashing damage.
  cost: { motes: 10, willpower: 1 }
  trait: athletics
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 5
  dvPenalty: 1
  prerequisites: [No Rope Was Ever Long Enough, Between Two Raindrops]
  effects:
    - { kind: trial, amount: 5, detail: physical, who: foes }
    - { kind: inflict, detail: prone, who: target, when: failure }
    - { kind: harm, amount: 3, detail: bashing, who: target, when: failure }
