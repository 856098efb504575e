name: It Rises Every Time
type: charm
icon: heraldic-sun
system:
  description: >-
    You have set before, and it never took. Once a scene, heal two levels of any kind of damage and regain 2
    Willpower. Every penalty to dice that magic has left on you ends.
  cost: { motes: 10, willpower: 1 }
  trait: survival
  kinds: [solar]
  minTrait: 5
  minEssence: 4
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: Instant
  isOncePerScene: true
  prerequisites: [Bronze in the Furnace, Stand in My Light]
  effects:
    - { kind: heal, amount: 2, detail: aggravated }
    - { kind: cleanse }
    - { kind: willpower, amount: 2 }
