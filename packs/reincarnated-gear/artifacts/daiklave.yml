name: Daiklave
type: reincarnated-gear
icon: relic-blade
system:
  description: |
    A sword of magical metal, too large for any hand but an Exalt's. It is a medium weapon with 1 more damage. You need an Artifact merit to own it.
  form: weapon
  weight: medium
  attribute: strength
  specialty: Swords
  bonus: damage
