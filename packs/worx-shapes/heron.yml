name: Heron
type: worx-shape
icon: heron
tint: silver
system:
  description: >-
    A grey bird standing in a ditch is part of the scenery. You can watch a gate from dawn to dusk without
    moving, then fly home with the news.


    *An addition of this project.*
  kind: beast
  body: 1
  coordination: 4
  arms: Beak
  damage: { killing: { byWidth: true } }
  skills: [awareness, stealth]
  knack: 2
  moves: Flies and wades
