name: First Circle Necromancy
type: charm
icon: death-note
tint: silver
system:
  description: >-
    You have lain a night in a grave that was dug for you, and listened. You may learn necromancy of the
    First Circle.
  kinds: [solar, terrestrial, sidereal, abyssal, infernal, enlightened, spirit]
  trait: occult
  minTrait: 3
  minEssence: 3
  type: permanent
  duration: Permanent
  initiation: { art: necromancy, circle: 1 }
