name: Mammoth
type: worx-shape
icon: mammoth
tint: silver
system:
  description: >-
    A palisade is a mild delay. Ordinary soldiers break when you charge them, but you fit through no door
    and eat a haystack a day.


    *An addition of this project.*
  kind: giant
  body: 8
  coordination: 1
  armour: 2
  arms: Tusks and feet
  damage: { killing: { byWidth: true, plus: 1 }, morale: 3 }
  skills: [vigor]
  knack: 2
  moves: Carries six people through deep snow
