name: Moonlit Second Circle Sorcery
type: charm
icon: spell-book
tint: green
system:
  description: >-
    The greater quarry took a year and a limb's worth of blood. You may learn spells of the Second Circle.
  kinds: [lunar]
  trait: intelligence
  minTrait: 4
  minEssence: 4
  type: permanent
  duration: Permanent
  prerequisites: [Moonlit First Circle Sorcery]
  initiation: { art: sorcery, circle: 2 }
