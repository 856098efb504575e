name: First Circle Sorcery
type: charm
icon: spell-book
tint: green
system:
  description: >-
    You have given something up, and seen the stitching on the back of the world. You may learn spells of
    the First Circle.
  kinds: [solar, terrestrial, sidereal, abyssal, infernal, enlightened, spirit]
  trait: occult
  minTrait: 3
  minEssence: 3
  type: permanent
  duration: Permanent
  initiation: { art: sorcery, circle: 1 }
