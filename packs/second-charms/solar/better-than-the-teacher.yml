name: Better Than the Teacher
type: charm
icon: laurel-crown
system:
  description: >-
    It is your first attempt, and it will be studied. Once a scene, add two dice to a roll of any Ability,
    within your dice cap. You may reroll it once at no cost.
  cost: { motes: 3 }
  trait: lore
  kinds: [solar]
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  isOncePerScene: true
  effects:
    - { kind: dice, amount: 2 }
    - { kind: reroll }
