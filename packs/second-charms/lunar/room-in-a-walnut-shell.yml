name: Room in a Walnut Shell
type: charm
icon: acorn
tint: silver
system:
  description: >-
    You fold yourself smaller than anyone should go. You can wear tiny shapes, such as a mouse or a sparrow.
    If this is one of the native Charms that you chose at creation, your spirit shape may be such an animal.
  kinds: [lunar]
  minTrait: 0
  minEssence: 2
  type: permanent
  keywords: [Knack]
  duration: Permanent
  opensShapes: [tiny]
