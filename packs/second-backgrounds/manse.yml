name: Manse
type: background
icon: pagoda
tint: white
system:
  description: >-
    A building that tames a wellspring of Essence. It grows a magical gem, called a hearthstone, with as
    many dots as the manse. Set in an artifact to which you are attuned, that stone restores 2 motes an hour
    for each dot.
  scale:
    - "A wayside shrine or a hermit's tower."
    - "A villa or a small temple, with one minor wonder."
    - "A fortress or a palace, which shapes the weather around it."
    - "A marvel that pilgrims cross kingdoms to see."
    - "One of the great works of the First Age. Wars have been fought for less."
