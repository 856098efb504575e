name: Powerbow
type: reincarnated-gear
icon: high-shot
system:
  description: |
    A bow of magical metal that no mortal could draw. It is a medium ranged weapon with 1 more die to attack. You need an Artifact merit to own it.
  form: weapon
  weight: medium
  attribute: dexterity
  isRanged: true
  specialty: Bow
  bonus: accuracy
