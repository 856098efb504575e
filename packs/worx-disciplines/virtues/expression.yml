name: Expression
type: discipline
icon: lyre
tint: violet
system:
  key: expression
  group: virtue
  description: >-
    Expression is the virtue of making your thoughts and feelings known. Its ranks help you to create, to
    perform and to understand the work of others.
  ranks:
    - name: Plain Speaking
      text: Say what you really feel, whatever it costs you, and add a bonus die.
      when: Baring your true feelings
      ours: true
      roll:
        skills: [perform, plead, inspire, fascinate]
        effects:
          - { kind: bonus, amount: 1 }
    - name: The Maker's Mark
      text: >-
        Every work confesses something about its maker. When you interpret a text, an artwork or a
        performance, the difficulty is two lower.
      when: Interpreting a work or a performance
      ours: true
      roll:
        skills: [empathy, scrutinize, lore, language]
        effects:
          - { kind: difficulty, amount: -2 }
    - name: Happy Accident
      text: >-
        A slip of the brush becomes the best part. When you make or perform something new, add a bonus die,
        and you may turn your two highest waste dice into a pair, at the lower of their faces.
      when: Making or performing something new
      ours: true
      roll:
        skills: [perform, expert]
        effects:
          - { kind: bonus, amount: 1 }
          - { kind: salvage, amount: 1 }
    - name: The Song They Needed
      text: >-
        You give your audience words for what they could not say. If your roll succeeds, each of them heals
        two shock and adds two dice to their next roll.
      when: Voicing what your audience feels
      ours: true
      roll:
        skills: [perform, inspire]
        effects:
          - { kind: heal, amount: 2 }
          - { kind: aid, amount: 2 }
    - name: Masterwork
      text: >-
        You pour yourself into a work that will outlive you. Two of your dice are expert dice showing 10,
        and a third is a master die.
      when: Pouring yourself into one work
      ours: true
      roll:
        skills: [perform, expert, inspire]
        effects:
          - { kind: expert, amount: 2, face: 10 }
          - { kind: master, amount: 1 }
