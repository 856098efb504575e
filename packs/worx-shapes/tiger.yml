name: Tiger
type: worx-shape
icon: tiger-head
tint: silver
system:
  description: >-
    No ordinary beast kills faster. The hunt for this shape has ended the careers of several young Lunars,
    and you cannot wear it near a town without starting a panic.


    *An addition of this project.*
  kind: beast
  body: 5
  coordination: 4
  arms: Claws and fangs
  damage: { killing: { byWidth: true, plus: 2 } }
  skills: [stealth]
  knack: 1
  moves: Leaps and swims
