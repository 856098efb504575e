name: Passion
type: discipline
icon: burning-passion
tint: red
system:
  key: passion
  group: virtue
  description: >-
    Passion is the virtue of wanting things with your whole heart. Its ranks help you to chase what you
    desire, and to kindle desire in others.
  ranks:
    - name: Heart on the Sleeve
      text: >-
        Wanting something badly is attractive. Add two stunt dice to a Charm roll when you court what you
        truly desire.
      when: Courting what you truly desire
      ours: true
      roll:
        stats: [charm]
        effects:
          - { kind: stunt, amount: 2 }
    - name: Headlong
      text: >-
        You throw yourself after what you want without looking. Add two bonus dice, but raise the difficulty
        by two.
      when: Rushing in after your desire
      ours: true
      roll:
        effects:
          - { kind: bonus, amount: 2 }
          - { kind: difficulty, amount: 2 }
    - name: Catching Fire
      text: >-
        Your enthusiasm is catching. If your roll to share it succeeds, your listeners add two dice to their
        next roll.
      when: Sharing an enthusiasm
      ours: true
      roll:
        skills: [inspire, fascinate, perform]
        effects:
          - { kind: aid, amount: 2 }
    - name: Can Think of Nothing Else
      text: >-
        You fill someone's head with longing. If your roll succeeds, their next roll has a curse die and a
        penalty of two.
      when: Kindling desire
      ours: true
      roll:
        skills: [fascinate, perform, plead]
        effects:
          - { kind: curse, amount: 1 }
          - { kind: hinder, amount: 2 }
    - name: For Love
      text: >-
        When something that you love is at stake, add boost dice equal to your commitment (your ranks in
        Passion). They can take your pool past its cap.
      when: What you love is at stake
      ours: true
      roll:
        effects:
          - { kind: boost, amount: 0, plus: commitment }
