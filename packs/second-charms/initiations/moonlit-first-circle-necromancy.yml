name: Moonlit First Circle Necromancy
type: charm
icon: death-note
tint: silver
system:
  description: >-
    Carrion teaches those who are not too proud. You may learn necromancy of the First Circle.
  kinds: [lunar]
  trait: intelligence
  minTrait: 3
  minEssence: 3
  type: permanent
  duration: Permanent
  initiation: { art: necromancy, circle: 1 }
