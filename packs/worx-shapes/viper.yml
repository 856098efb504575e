name: Viper
type: worx-shape
icon: snake
tint: silver
system:
  description: >-
    You feel footsteps through the floor and the warmth of bodies in the dark. Your bite is deadly, but with
    so little Body you will need surprise to land it.


    *An addition of this project.*
  kind: beast
  body: 1
  coordination: 4
  arms: Venomous bite
  damage: { killing: { byWidth: true, plus: 1 }, pierce: 1 }
  skills: [stealth]
  knack: 3
  moves: Slides under doors
