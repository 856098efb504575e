name: Crocodile
type: worx-shape
icon: croc-jaws
tint: silver
system:
  description: >-
    In the shallows you are a log until it is too late. On dry land you are clumsy and obvious, and the GM should raise the difficulty of hiding.


    *An addition of this project.*
  kind: beast
  body: 5
  coordination: 1
  armour: 2
  arms: Jaws
  damage: { killing: { byWidth: true, plus: 2 } }
  skills: [stealth]
  knack: 3
  moves: Swims, and lies under water for an hour
