name: A Small Mouth Opens
type: worx-spell
icon: fangs
tint: silver
system:
  description: >-
    The Maw teaches that the Void is everywhere, with its lips closed. You part them a finger's width, next
    to someone.


    *An addition of this project.*
  magic: necromancy
  rank: 4
  skill: intimidate
  damage: { killing: { byWidth: true, plus: 2 }, pierce: 2 }
