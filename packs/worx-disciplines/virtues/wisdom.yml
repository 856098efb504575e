name: Wisdom
type: discipline
icon: owl
tint: silver
system:
  key: wisdom
  group: virtue
  description: >-
    Wisdom is the virtue of good judgement, usually earned by being wrong. Its ranks help you to learn, to
    advise and to use magic safely.
  ranks:
    - name: Seen It Before
      text: >-
        Tell of a time when you saw something like this before, and add a bonus die to a Knowledge roll.
      when: Recalling a like case
      ours: true
      roll:
        stats: [knowledge]
        effects:
          - { kind: bonus, amount: 1 }
    - name: Learn from It
      text: >-
        You learn from your mistakes. When you try again at something that you failed, you may turn your two
        highest waste dice into a pair, at the lower of their faces.
      when: Trying again after a failure
      ours: true
      roll:
        effects:
          - { kind: salvage, amount: 1 }
    - name: A Word in Season
      text: >-
        Give advice to someone who has asked for it. If your roll succeeds, they add three dice to their
        next roll.
      when: Advising someone who asked
      ours: true
      roll:
        skills: [instruct, lore, strategy, empathy]
        effects:
          - { kind: aid, amount: 3 }
    - name: The Question Behind the Question
      text: >-
        You see what is really being asked. When you judge a person or a choice, you have a master die and
        the difficulty is three lower.
      when: Judging a person or a choice
      ours: true
      roll:
        skills: [scrutinize, empathy, intuition, strategy]
        effects:
          - { kind: difficulty, amount: -3 }
          - { kind: master, amount: 1 }
    - name: Knowing When to Stop
      text: >-
        You ask no more of magic than it can bear. When you cast after weighing the harm that it could do,
        remove four wyld dice and ignore two points of penalty.
      when: Casting after weighing the harm
      ours: true
      roll:
        use: casting
        effects:
          - { kind: steady, amount: 4 }
          - { kind: ease, amount: 2 }
