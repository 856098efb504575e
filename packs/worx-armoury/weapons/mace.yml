name: Mace
type: worx-weapon
icon: flanged-mace
tint: silver
system:
  description: >-
    A heavy iron head on a short haft. It mostly bruises and stuns, and breaks a bone or two.
  damage:
    shock:
      byWidth: true
      plus: 1
    killing:
      plus: 1
