name: Moonlit First Circle Sorcery
type: charm
icon: spell-book
tint: green
system:
  description: >-
    You ran sorcery down like any other prey, and ate its heart. You may learn spells of the First Circle.
  kinds: [lunar]
  trait: intelligence
  minTrait: 3
  minEssence: 3
  type: permanent
  duration: Permanent
  initiation: { art: sorcery, circle: 1 }
