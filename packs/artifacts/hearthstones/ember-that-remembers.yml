name: Ember That Remembers
type: hearthstone
icon: burning-embers
tint: red
system:
  rating: 1
  aspect: Fire
  description: >-
    A coal that never cools. Held over ashes, it shows the last scene on which that fire shone. Add a die to
    investigate anywhere that has burned.


    *Original to this project.*
  mode: situational
  effects:
    - { kind: dice, value: 1 }
