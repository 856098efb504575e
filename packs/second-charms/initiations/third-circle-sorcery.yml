name: Third Circle Sorcery
type: charm
icon: spell-book
tint: green
system:
  description: >-
    You do not speak of what the third price was. You may learn spells of the Third Circle.
  kinds: [solar, infernal]
  trait: occult
  minTrait: 5
  minEssence: 5
  type: permanent
  duration: Permanent
  prerequisites: [Second Circle Sorcery]
  initiation: { art: sorcery, circle: 3 }
