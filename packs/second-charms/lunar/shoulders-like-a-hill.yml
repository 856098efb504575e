name: Shoulders like a Hill
type: charm
icon: mammoth
tint: silver
system:
  description: >-
    There turns out to be much more of you than a human skin shows. Huge shapes, such as a mammoth or a
    tyrant lizard, are open to you. If this knack is native to you, your spirit shape may be one.
  kinds: [lunar]
  minTrait: 0
  minEssence: 2
  type: permanent
  keywords: [Knack]
  duration: Permanent
  opensShapes: [huge]
