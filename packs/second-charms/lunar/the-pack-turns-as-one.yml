name: The Pack Turns as One
type: charm
icon: direwolf
tint: silver
system:
  description: >-
    You howl once, and everyone knows whose throat is meant. Once a scene, you and your allies nearby stand
    up, and in a battle gain two extra dice for your next attacks, as if you had aimed.
  cost: { motes: 5 }
  trait: charisma
  kinds: [lunar]
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: Instant
  isOncePerScene: true
  prerequisites: [Plumage for the Occasion]
  effects:
    - { kind: aim, amount: 2, who: allies }
    - { kind: relieve, detail: prone, who: allies }
