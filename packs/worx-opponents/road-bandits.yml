name: Road Bandits
type: worx-mob
icon: bandit
tint: red
system:
  description: >-
    Hungry robbers, who chose this bend of the road because nobody on it fights back. They want purses, and
    run once half of them are down.


    *An addition of this project.*
  threat: 2
  members:
    value: 8
    max: 8
  sense: 2
  arms: Knives
  damage:
    killing:
      byWidth: true
