name: Succor
type: discipline
icon: shaking-hands
tint: green
system:
  key: succor
  group: virtue
  description: >-
    Succor is the virtue of coming to help in hard times. Its ranks make alliances, comfort the weary and
    bring you to the rescue.
  ranks:
    - name: Common Ground
      text: >-
        You look for terms that both sides can live with. When you seek an alliance or a compromise, the
        difficulty is two lower.
      when: Seeking an alliance or a compromise
      ours: true
      roll:
        skills: [haggle, graces, plead]
        effects:
          - { kind: difficulty, amount: -2 }
    - name: Lean on Me
      text: Spend your action helping someone in trouble. If you succeed, they add a die to their next roll.
      when: Helping someone in trouble
      ours: true
      roll:
        effects:
          - { kind: aid, amount: 1 }
    - name: Bread and a Blanket
      text: >-
        Small comforts do a great deal at the right time. If your roll to shelter or comfort someone
        succeeds, they heal two shock and add a die to their next roll.
      when: Sheltering or comforting someone
      ours: true
      roll:
        skills: [medicine, empathy, graces, expert]
        effects:
          - { kind: heal, amount: 2 }
          - { kind: aid, amount: 1 }
    - name: In the Nick of Time
      text: >-
        When you race to someone's rescue, add two bonus dice. Your set also counts as three wider when
        deciding who acts first.
      when: Coming to the rescue
      ours: true
      roll:
        effects:
          - { kind: bonus, amount: 2 }
          - { kind: speed, amount: 3 }
    - name: The Relief Column
      text: >-
        Your arrival turns the day. If your roll to rally the desperate succeeds, each of them heals five
        shock and adds three dice to their next roll.
      when: Rallying the desperate
      ours: true
      roll:
        skills: [inspire, tactics]
        effects:
          - { kind: heal, amount: 5 }
          - { kind: aid, amount: 3 }
