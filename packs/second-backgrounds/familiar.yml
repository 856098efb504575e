name: Familiar
type: background
icon: eagle-head
tint: white
system:
  description: >-
    An animal bound to your soul. It is loyal for life, and more dots make it larger, cleverer or stranger.
  scale:
    - "A small animal, as clever as a good dog."
    - "A large or dangerous animal, or a small one that follows any simple order."
    - "It is as clever as a child, and you understand each other without words."
    - "You can also see through its eyes while it is within a mile."
    - "A marvellous beast, as clever as you are, whose mind you can reach anywhere."
