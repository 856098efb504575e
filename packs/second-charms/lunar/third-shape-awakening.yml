name: Third Shape Awakening
type: charm
icon: werewolf
tint: silver
system:
  description: >-
    Human and beast stop taking turns. You gain a war form. It uses the higher of your human and spirit
    shapes in Strength, Dexterity and Stamina, and adds a dot to each.
  kinds: [lunar]
  minTrait: 0
  minEssence: 2
  type: permanent
  keywords: [Knack]
  duration: Permanent
  adds: { knack: 1 }
