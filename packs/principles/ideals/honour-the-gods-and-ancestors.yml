name: Honour the Gods and Ancestors
type: principle
icon: incense
tint: blue
system:
  rating: 2
  description: >-
    You leave rice at every roadside shrine, and can recite your forebears for nine generations. On reaching
    a new place, ask who its god is and what that god is owed.


    Prayers, funerals and the defence of holy ground are its occasions. Robbing a tomb would offend it, and
    so would skipping a rite because you are in a hurry.
  virtue: temperance
