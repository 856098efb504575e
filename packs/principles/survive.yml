name: Survive
type: principle
icon: heart-beats
tint: white
system:
  rating: 5
  description: >-
    You want to stay alive. Every living thing holds this Principle at five dots, and pays nothing for it.


    Ordinary danger does not go against it, so you can fight a battle or climb a cliff freely. You must roll
    to defy it only before an act that is plainly suicidal.
  survival: true
