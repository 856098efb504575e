name: Shoulders like a Hill
type: charm
icon: mammoth
tint: silver
system:
  description: >-
    There turns out to be much more of you than a human skin shows. Huge shapes, such as a mammoth or a
    tyrant lizard, are open to you. If this is one of the native Charms that you chose at creation, your
    spirit shape may be such an animal.
  kinds: [lunar]
  minTrait: 0
  minEssence: 2
  type: permanent
  keywords: [Knack]
  duration: Permanent
  opensShapes: [huge]
