name: Light armour
type: reincarnated-gear
icon: leather-vest
tint: silver
system:
  description: |
    Leather or quilted silk, for those who mean not to be hit. It adds 1 to Evasion and takes 1 from Soak.
  form: armour
  weight: light
