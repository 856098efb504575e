name: Finish What I Begin
type: principle
icon: mountain-road
tint: gold
system:
  rating: 3
  description: >-
    Once you have started, you do not know how to stop. Say aloud what you are undertaking, so that the
    table can hold you to it.


    Its dice are for the miserable middle of a task: the ninth day of the march, or the fortieth failed
    casting. Giving up goes against it, even when giving up is wise.
  virtue: conviction
