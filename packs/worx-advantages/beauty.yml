name: Beauty
type: discipline
icon: mirror-mirror
tint: brass
system:
  key: beauty
  group: advantage
  description: People look, and then find reasons to keep looking.
  ranks:
    - name: Handsome
      text: >-
        When you use Fascinate, Graces or Plead on someone who likes your looks, the difficulty is one
        lower.
      when: They find you attractive
      ours: true
      duration: permanent
      xp: 10
      roll:
        skills: [fascinate, graces, plead]
        effects:
          - { kind: difficulty, amount: -1 }
    - name: Unforgettable
      text: >-
        People remember your face for years. When you use Fascinate, Graces or Plead on someone who likes
        your looks, you also add a bonus die.
      when: They find you attractive
      ours: true
      duration: permanent
      xp: 20
      roll:
        skills: [fascinate, graces, plead]
        effects:
          - { kind: bonus, amount: 1 }
