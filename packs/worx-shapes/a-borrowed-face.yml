name: A Borrowed Face
type: worx-shape
icon: duality-mask
tint: silver
system:
  description: >-
    You have one person's face, voice and scars, but none of their memories. People believe what that face tells them. Rename this shape for whoever it copies.


    *An addition of this project.*
  kind: person
  skills: [lie]
  knack: 3
  moves: Walks as they walk
  hasHands: true
