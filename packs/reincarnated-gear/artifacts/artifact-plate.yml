name: Artifact plate
type: reincarnated-gear
icon: shoulder-armor
system:
  description: |
    Heavy armour of magical metal, which adds 3 to Soak and takes 2 from Evasion. You need an Artifact merit to own it.
  form: armour
  weight: heavy
  bonus: soak
