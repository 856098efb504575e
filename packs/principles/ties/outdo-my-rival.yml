name: Outdo My Rival
type: principle
icon: duel
tint: white
system:
  rating: 2
  description: >-
    There is one person whose success you cannot bear. Choose who: another player's character makes a fine
    rival, if that player agrees. You keep score, and they may not know it.


    Any contest between the two of you brings it into play. What it will not let you do is concede with good
    grace.
