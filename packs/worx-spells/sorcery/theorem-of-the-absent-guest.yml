name: Theorem of the Absent Guest
type: worx-spell
icon: exit-door
tint: green
system:
  description: >-
    You prove, in eleven steps, that the spirit in front of you is somewhere else. If you cast at least as many tens as its Enlightenment, which is its rating of power, a wind rises and carries it home.


    *An addition of this project.*
  magic: sorcery
  rank: 3
  skill: lore
  banishes: true
