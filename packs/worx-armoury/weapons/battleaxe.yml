name: Battleaxe
type: worx-weapon
icon: battle-axe
tint: silver
system:
  description: >-
    A two-handed axe, whose weight bruises as badly as its edge cuts.
  damage:
    shock:
      byWidth: true
    killing:
      byWidth: true
      plus: 1
