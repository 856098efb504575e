name: Bear
type: worx-shape
icon: bear-head
tint: silver
system:
  description: >-
    Fat and fur turn light blows, and one swipe moves a loaded cart. You are too slow to dodge much, so plan
    on being hit.


    *An addition of this project.*
  kind: beast
  body: 6
  coordination: 2
  armour: 1
  arms: Paws
  damage: { killing: { byWidth: true }, shock: { plus: 2 } }
  skills: [intimidate]
  knack: 2
  moves: Climbs, and breaks doors
