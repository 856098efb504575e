name: Lucky
type: discipline
icon: clover
tint: brass
system:
  key: lucky
  group: advantage
  description: >-
    Things that should not work have a way of working for you.
  ranks:
    - name: Lucky
      text: >-
        Once a game night, after any roll, you may turn your two highest waste dice into a pair, at the
        lower of their faces.
      when: Once a game night
      ours: true
      duration: permanent
      xp: 30
      roll:
        effects:
          - { kind: salvage, amount: 1 }
