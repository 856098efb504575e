name: Heavy ranged weapon
type: reincarnated-gear
icon: crossbow
tint: silver
system:
  description: |
    A war bow, a siege crossbow or a boulder. Attack with Strength and Ranged Combat. A hit does 2 more damage.
  form: weapon
  weight: heavy
  attribute: strength
  isRanged: true
