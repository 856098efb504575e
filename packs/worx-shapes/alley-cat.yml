name: Alley Cat
type: worx-shape
icon: cat
tint: silver
system:
  description: >-
    Every city has ten thousand of you. You see well by starlight, fit through any gap that your head does,
    and are often let in on purpose.


    *An addition of this project.*
  kind: beast
  body: 1
  coordination: 5
  arms: Claws
  damage: { shock: { byWidth: true } }
  skills: [stealth, dodge]
  knack: 2
  moves: Climbs, and lands on its feet
