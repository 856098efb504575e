name: No One Goes Hungry at My Door
type: principle
icon: bread
tint: green
system:
  rating: 3
  description: >-
    Whoever comes to you is fed first and questioned afterwards, even an enemy. In any town, you notice who
    is thin.


    Use it when you hunt, haggle or beg so that others can eat. It hurts most in a siege or a famine, when
    sense tells you to turn someone away.
  virtue: compassion
