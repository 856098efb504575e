name: Moth
type: worx-shape
icon: butterfly
tint: silver
system:
  description: >-
    You can ride into a sealed room on someone's collar. Magic draws you as a lamp would, so you often find
    it before you know what you are looking for.


    *An addition of this project.*
  kind: tiny
  body: 0
  coordination: 4
  skills: [stealth, intuition]
  knack: 3
  moves: Flies, in calm air
