name: Mouse
type: worx-shape
icon: mouse
tint: silver
system:
  description: >-
    No house or prison was ever built to keep you out. You can hear a council from under its table, provided
    that the council keeps no cat.


    *An addition of this project.*
  kind: tiny
  body: 0
  coordination: 5
  skills: [stealth, dodge]
  knack: 3
  moves: Runs inside walls
