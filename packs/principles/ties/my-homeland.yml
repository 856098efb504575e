name: My Homeland
type: principle
icon: village
tint: white
system:
  rating: 2
  description: >-
    Name the place that raised you, and one thing that it does better than anywhere else. You compare every
    meal to its cooking, and trust anyone who has its accent.


    Channel it to defend that land or to speak for its people. Siding with its enemies goes against it, even
    when your homeland is in the wrong.
