name: Animal Companion
type: discipline
icon: wolf-head
tint: brass
system:
  key: animalCompanion
  group: advantage
  description: >-
    A horse, hound, hawk or other ordinary beast stays with you because it wants to.
  ranks:
    - name: Faithful
      text: >-
        It comes when called and knows a dozen commands. Add a bonus die to Dominion rolls to handle or ride
        it.
      when: Working with your companion
      ours: true
      duration: permanent
      xp: 10
      roll:
        skills: [dominion]
        effects:
          - { kind: bonus, amount: 1 }
    - name: Watchful
      text: >-
        It notices what you miss. While it is near, add a bonus die to Awareness rolls to sense danger.
      when: Your companion is near
      ours: true
      duration: permanent
      xp: 20
      roll:
        skills: [awareness]
        effects:
          - { kind: bonus, amount: 1 }
