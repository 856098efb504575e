name: Palm That Stills the Blood
type: charm
icon: glowing-hands
system:
  description: >-
    You need only lay a hand on them. Make a touch attack. If it lands, the target loses two health levels
    to aggravated damage, which nothing soaks.
  cost: { motes: 4 }
  trait: martialArts
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK, Touch]
  duration: Instant
  effects:
    - { kind: touch }
    - { kind: unsoakable, amount: 2 }
