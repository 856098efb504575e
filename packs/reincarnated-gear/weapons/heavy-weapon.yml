name: Heavy weapon
type: reincarnated-gear
icon: warhammer
tint: silver
system:
  description: |
    A maul, a poleaxe or a great sword. Attack with Strength and Close Combat. A hit does 2 more damage.
  form: weapon
  weight: heavy
  attribute: strength
