name: Be Remembered
type: principle
icon: laurel-crown
tint: red
system:
  rating: 3
  description: >-
    Death frightens you less than being forgotten. Announce your name before a fight, choose the bold plan
    over the safe one, and be generous to poets.


    A great deed done before witnesses is the time to channel it. Working in secret comes hard, and letting
    someone else take your credit goes against it outright.
  virtue: valour
