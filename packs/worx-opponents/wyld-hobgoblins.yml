name: Wyld Hobgoblins
type: worx-mob
icon: goblin-head
tint: red
system:
  description: >-
    Thorny, giggling foot soldiers that one of the Fair Folk dreamed up this morning. They swarm whoever
    looks most heroic, and their maker will not miss them.


    *An addition of this project.*
  threat: 2
  members:
    value: 10
    max: 10
  sense: 3
  arms: Thorn claws
  damage:
    killing:
      byWidth: true
