name: Theorem of the Absent Guest
type: worx-spell
icon: exit-door
tint: green
system:
  description: >-
    A Devonian proof, in eleven steps, that the spirit before you is somewhere else. A wind rises and
    carries it there, if the width is at least its Enlightenment.


    *An addition of this project.*
  magic: sorcery
  rank: 3
  skill: lore
  banishes: true
