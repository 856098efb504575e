name: Influence
type: background
icon: public-speaker
tint: white
system:
  description: >-
    How far your name carries, and how hard the powerful listen when you speak.
  scale:
    - "You are somebody in one town."
    - "The ruler of a city will see you today."
    - "A kingdom weighs your opinion before it acts."
    - "Several nations court you or fear you."
    - "Your word moves affairs across a quarter of the world."
