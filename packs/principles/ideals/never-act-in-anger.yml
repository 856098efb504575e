name: Never Act in Anger
type: principle
icon: meditation
tint: blue
system:
  rating: 2
  description: >-
    You have a temper, and you once saw what it could do. Decide what happened. Now, the angrier you are,
    the more quietly you speak.


    Lean on it to bear an insult, or to judge an enemy fairly. It stands in your way when you want to strike
    someone who richly deserves it.
  virtue: temperance
