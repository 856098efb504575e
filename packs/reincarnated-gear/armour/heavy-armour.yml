name: Heavy armour
type: reincarnated-gear
icon: breastplate
tint: silver
system:
  description: |
    Plate from head to foot. Blows glance off it, but you cannot get out of their way: it adds 2 to Soak and takes 2 from Evasion.
  form: armour
  weight: heavy
