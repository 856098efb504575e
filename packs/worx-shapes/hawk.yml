name: Hawk
type: worx-shape
icon: hawk-emblem
tint: silver
system:
  description: >-
    From a thousand feet up you can count an army's cooking fires and read its banners. At night you are nearly blind, and the GM should raise the difficulty of seeing anything.


    *An addition of this project.*
  kind: beast
  body: 1
  coordination: 5
  arms: Talons
  damage: { killing: { byWidth: true } }
  skills: [awareness, scrutinize]
  knack: 3
  moves: Flies high and fast
