name: Firewand
type: worx-weapon
icon: blunderbuss
tint: silver
system:
  description: |-
    A Southern tube that coughs burning dust over everyone in front of it.

    *An addition of this project.*
  ranged: true
  range: short
  damage:
    shock:
      byWidth: true
    area: 3
    areaKills: true
