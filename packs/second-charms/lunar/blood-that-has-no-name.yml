name: Blood That Has No Name
type: charm
icon: tentacles-skull
tint: silver
system:
  description: >-
    Luna has hunted things that no herdsman ever saw, and now you can keep them down as well. You can wear
    monstrous shapes: the beasts of the Wyld and of the world's first days. If this is one of the native
    Charms that you chose at creation, your spirit shape may be such an animal.
  kinds: [lunar]
  minTrait: 0
  minEssence: 2
  type: permanent
  keywords: [Knack]
  duration: Permanent
  opensShapes: [monstrous]
