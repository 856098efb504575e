name: Medium weapon
type: reincarnated-gear
icon: broadsword
tint: silver
system:
  description: |
    A sword, spear, axe or staff. Attack with Close Combat and either Strength or Dexterity, and add 1 die. A hit does 1 more damage.
  form: weapon
  weight: medium
  attribute: strength
