name: A Small Mouth Opens
type: worx-spell
icon: fangs
tint: silver
system:
  description: >-
    Oblivion is everywhere, with its lips closed. You part them by a finger's width next to one foe, and it bites for width + 2 killing, ignoring 2 armour.


    *An addition of this project.*
  magic: necromancy
  rank: 4
  skill: intimidate
  damage: { killing: { byWidth: true, plus: 2 }, pierce: 2 }
