name: Glass Stag
type: worx-shape
icon: deer-head
tint: violet
system:
  description: >-
    Daylight breaks into colours as it passes through you. Hunters who glimpse you forget their errands and
    follow, sometimes for years.


    *An addition of this project.*
  kind: marvel
  body: 4
  coordination: 5
  armour: 1
  arms: Crystal antlers
  damage: { killing: { byWidth: true, plus: 1 } }
  skills: [fascinate]
  knack: 2
  moves: Runs on water and on mist
