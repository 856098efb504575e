name: Angry Villagers
type: worx-mob
icon: pitchfork
tint: red
system:
  description: >-
    A crowd with farm tools and a grievance. Each is brave for exactly as long as everyone else is, so a
    good threat scatters them.


    *An addition of this project.*
  threat: 1
  members:
    value: 12
    max: 12
  sense: 1
  arms: Flails and stones
  damage:
    shock:
      byWidth: true
