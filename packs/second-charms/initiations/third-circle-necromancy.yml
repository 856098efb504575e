name: Third Circle Necromancy
type: charm
icon: death-note
tint: silver
system:
  description: >-
    You have looked over the last edge, and taken notes. You may learn necromancy of the Third Circle.
  kinds: [abyssal]
  trait: occult
  minTrait: 5
  minEssence: 5
  type: permanent
  duration: Permanent
  prerequisites: [Second Circle Necromancy]
  initiation: { art: necromancy, circle: 3 }
