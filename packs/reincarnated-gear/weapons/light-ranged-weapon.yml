name: Light ranged weapon
type: reincarnated-gear
icon: bow-arrow
tint: silver
system:
  description: |
    A short bow, a sling or throwing knives. Attack with Dexterity and Ranged Combat, and add 2 dice.
  form: weapon
  weight: light
  attribute: dexterity
  isRanged: true
