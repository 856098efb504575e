name: Second Circle Sorcery
type: charm
icon: spell-book
tint: green
system:
  description: >-
    The second price was higher. Gods now lower their voices when you pass, and you may learn spells of the
    Second Circle.
  kinds: [solar, sidereal, abyssal, infernal, spirit]
  trait: occult
  minTrait: 4
  minEssence: 4
  type: permanent
  duration: Permanent
  prerequisites: [First Circle Sorcery]
  initiation: { art: sorcery, circle: 2 }
