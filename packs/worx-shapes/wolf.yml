name: Wolf
type: worx-shape
icon: wolf-head
tint: silver
system:
  description: >-
    You can follow a scent that is three days old, and trot after it until the quarry gives up. Every
    shepherd who sees you will fetch a spear.


    *An addition of this project.*
  kind: beast
  body: 3
  coordination: 3
  arms: Jaws
  damage: { killing: { byWidth: true } }
  skills: [awareness, vigor]
  knack: 2
  moves: Runs all day
