name: Horse
type: worx-shape
icon: horse-head
tint: silver
system:
  description: >-
    You can carry a friend forty miles in a day. You can also stand tied outside the governor's tent all
    night, and nobody will lower their voice.


    *An addition of this project.*
  kind: beast
  body: 5
  coordination: 3
  arms: Hooves
  damage: { shock: { byWidth: true, plus: 2 } }
  skills: [athletics]
  knack: 2
  moves: Gallops, with a rider
