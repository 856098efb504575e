name: A Peaceful, Comfortable Life
type: principle
icon: house
tint: white
system:
  rating: 3
  description: >-
    You want a sound roof, a full pot and no trouble. Most people hold this Principle or one like it, which
    is why a farmer says no when a hero asks him to drop everything and march.


    It lends you strength when your home or your living is at stake. Leaving them for somebody else's cause
    goes against it.
