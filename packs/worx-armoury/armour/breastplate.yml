name: Breastplate
type: worx-armour
icon: breastplate
tint: brass
system:
  description: >-
    A shaped steel plate that guards the chest and back, and leaves the limbs bare.
  rating: 3
  covers:
    head: false
    torso: true
    rightArm: false
    leftArm: false
    rightLeg: false
    leftLeg: false
