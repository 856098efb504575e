name: "Born Under a Bad Sign, Retroactively"
type: charm
icon: cursed-star
tint: violet
system:
  description: >-
    You amend their horoscope with the point of a knife. If this attack hits, the target loses a success
    from every Ability roll for the scene.
  cost: { motes: 6 }
  trait: investigation
  kinds: [sidereal]
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK, Shaping]
  duration: Instant
  serves: any
  prerequisites: [A Loose Paving Stone, Read Tomorrow's Minutes]
  effects:
    - { kind: success, amount: -1, who: target, when: hit }
