name: Boar
type: worx-shape
icon: boar
tint: silver
system:
  description: >-
    The gristle over your shoulders is as good as mail. You can eat nearly anything, and you go on charging
    long after it has stopped being wise.


    *An addition of this project.*
  kind: beast
  body: 4
  coordination: 2
  armour: 2
  arms: Tusks
  damage: { killing: { byWidth: true, plus: 1 } }
  skills: [vigor]
  knack: 2
  moves: Crashes through thickets
