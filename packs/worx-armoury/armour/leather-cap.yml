name: Leather Cap
type: worx-armour
icon: light-helm
tint: brass
system:
  description: >-
    A padded cap of boiled leather, which takes a little of the force from a blow to the head.
  rating: 1
  covers:
    head: true
    torso: false
    rightArm: false
    leftArm: false
    rightLeg: false
    leftLeg: false
