name: Great Shark
type: worx-shape
icon: shark-jaws
tint: silver
system:
  description: >-
    You smell blood a league away and can bite the rudder off a galley. Out of the sea you can do nothing
    except change back.


    *An addition of this project.*
  kind: giant
  body: 7
  coordination: 3
  armour: 1
  arms: Jaws
  damage: { killing: { byWidth: true, plus: 3 } }
  skills: [awareness]
  knack: 2
  moves: Swims, and breathes only water
