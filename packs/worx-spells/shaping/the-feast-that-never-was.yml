name: The Feast That Never Was
type: worx-spell
icon: meal
tint: violet
system:
  description: >-
    Tell of a table laid for honoured guests, and there it stands. Each believer who sits down clears 2
    shock, and cannot attack for the rest of the scene. Their hunger returns when the story ends.


    *An addition of this project.*
  magic: shaping
  school: { key: cup, name: Cup Shaping }
  rank: 2
  skill: fascinate
  effects:
    - { kind: heal, amount: 2 }
    - { kind: condition, option: bar, rolls: attack, text: A guest at the feast }
