name: Status
type: discipline
icon: laurel-crown
tint: brass
system:
  key: status
  group: advantage
  description: >-
    You hold a place in society. It counts only among people who recognise it.
  ranks:
    - name: Respectable
      text: >-
        You rank with a guild master or a village elder. Officials will hear you out, and your word is taken
        over a stranger's.
      ours: true
      duration: permanent
      xp: 10
    - name: Titled
      text: >-
        You rank with a magistrate or a minor noble. Add a bonus die to Graces or Intimidate when you pull
        rank.
      when: They recognise your rank
      ours: true
      duration: permanent
      xp: 20
      roll:
        skills: [graces, intimidate]
        effects:
          - { kind: bonus, amount: 1 }
    - name: Eminent
      text: >-
        You rank with a general or a high priest. A city's ruler will see you within a day, and must at
        least pretend to take your advice.
      ours: true
      duration: permanent
      xp: 30
