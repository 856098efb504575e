name: Never Show My Back
type: principle
icon: sword-brandish
tint: red
system:
  rating: 3
  description: >-
    All your scars are in front. You are first to the breach and last off the field, and friends who want to
    retreat must argue with you.


    Holding a bridge, a gate or a line against the odds earns its dice. Before you can flee, or turn down a
    fair challenge, you must overcome it.
  virtue: valour
