name: The Sky Comes Down in Points
type: charm
icon: arrow-wings
system:
  description: >-
    One shaft goes up, and a season's worth returns. This ranged attack also falls on up to six more foes in
    range. Each hit that gets past soak rolls at least six dice of damage.
  cost: { motes: 10, willpower: 1 }
  trait: ranged
  minTrait: 5
  minEssence: 5
  type: supplemental
  keywords: [Combo-OK, Obvious]
  duration: Instant
  prerequisites: [Flight of Starlings, A Nail Through the Shadow, Quiver of Morning]
  effects:
    - { kind: sweep, amount: 6 }
    - { kind: minimum, amount: 6 }
