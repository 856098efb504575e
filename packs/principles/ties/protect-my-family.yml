name: Protect My Family
type: principle
icon: family-house
tint: green
system:
  rating: 4
  description: >-
    Name two or three of your kin, and say where they live. You send them money and worry about them, and
    your enemies will find them sooner or later.


    When they are in danger, channel this on whatever might save them. To leave them unguarded, even for the
    sake of the world, you must defy it.
  virtue: compassion
