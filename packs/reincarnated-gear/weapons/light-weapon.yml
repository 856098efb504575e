name: Light weapon
type: reincarnated-gear
icon: stiletto
tint: silver
system:
  description: |
    A knife, a war fan or a slender sword. Attack with Dexterity and Close Combat, and add 2 dice.
  form: weapon
  weight: light
  attribute: dexterity
