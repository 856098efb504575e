name: The Lizard's Bargain
type: charm
icon: gecko
tint: silver
system:
  description: >-
    Whatever you lose, there is more where it came from. You heal six times as fast while resting.
  trait: stamina
  kinds: [lunar]
  minTrait: 4
  minEssence: 3
  type: permanent
  duration: Permanent
  prerequisites: [Lick It Clean, Hide of the Old Boar]
  effects:
    - { kind: healing, amount: 5 }
