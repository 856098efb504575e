name: Medium ranged weapon
type: reincarnated-gear
icon: thrown-spear
tint: silver
system:
  description: |
    A longbow or javelins. Attack with Ranged Combat and either Strength or Dexterity, and add 1 die. A hit does 1 more damage.
  form: weapon
  weight: medium
  attribute: dexterity
  isRanged: true
