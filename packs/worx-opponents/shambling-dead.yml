name: Shambling Dead
type: worx-mob
icon: shambling-zombie
tint: red
system:
  description: >-
    Slow, rotten corpses that walk towards anything warm. They feel no fear, so those that are routed fall
    apart where they stand.


    *An addition of this project.*
  threat: 1
  members:
    value: 15
    max: 15
  sense: 1
  arms: Cold hands
  damage:
    shock:
      byWidth: true
    killing:
      plus: 1
