name: Unarmed
type: reincarnated-gear
icon: fist
tint: silver
system:
  description: |
    Fists, feet and whatever is lying about. Attack with Close Combat and either Strength or Dexterity. It adds nothing, but nobody can disarm you of it.
  form: weapon
  weight: none
  attribute: strength
  specialty: Unarmed
