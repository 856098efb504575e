name: Room in a Walnut Shell
type: charm
icon: acorn
tint: silver
system:
  description: >-
    You fold yourself smaller than anyone should go. You can wear tiny shapes, such as a mouse or a sparrow.
    If this knack is native to you, your spirit shape may be one.
  kinds: [lunar]
  minTrait: 0
  minEssence: 2
  type: permanent
  keywords: [Knack]
  duration: Permanent
  opensShapes: [tiny]
