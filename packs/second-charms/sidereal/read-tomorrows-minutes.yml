name: Read Tomorrow's Minutes
type: charm
icon: astrolabe
tint: violet
system:
  description: >-
    Heaven writes up its meetings in advance. Once a scene, the GM tells you what happens next if nothing
    changes. In a battle you also gain three extra dice for your next attack, as if you had aimed.
  cost: { motes: 4 }
  trait: occult
  kinds: [sidereal]
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  effects:
    - { kind: question, detail: "If nothing changes, what happens next?" }
    - { kind: aim, amount: 3 }
