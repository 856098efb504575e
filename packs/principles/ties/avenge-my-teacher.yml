name: Avenge My Teacher
type: principle
icon: bloody-sword
tint: gold
system:
  rating: 4
  description: >-
    Someone killed the person who made you what you are. Tell the GM your teacher's name, how they died, and
    the one clue that you have.


    Every step of the hunt can draw on this, from questioning a witness to the last duel. Letting one of the
    guilty go is defiance of it, even if they have changed, or you need them.
  virtue: conviction
