name: Second Circle Necromancy
type: charm
icon: death-note
tint: silver
system:
  description: >-
    You have walked the tunnels under the land of the dead, and part of you is walking there still. You may
    learn necromancy of the Second Circle.
  kinds: [solar, abyssal, infernal]
  trait: occult
  minTrait: 4
  minEssence: 4
  type: permanent
  duration: Permanent
  prerequisites: [First Circle Necromancy]
  initiation: { art: necromancy, circle: 2 }
