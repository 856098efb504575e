name: City Watch
type: worx-mob
icon: guards
tint: red
system:
  description: >-
    A patrol with lanterns and maces. They would rather take you alive, since the dead pay no fines.


    *An addition of this project.*
  threat: 3
  members:
    value: 6
    max: 6
  sense: 2
  arms: Maces
  damage:
    shock:
      byWidth: true
      plus: 1
    killing:
      plus: 1
