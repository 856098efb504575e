name: Conviction
type: discipline
icon: anvil
tint: white
system:
  key: conviction
  group: virtue
  description: >-
    Conviction is the virtue of holding to a belief whatever it costs. Its ranks help you to endure hardship
    and to resist persuasion.
  ranks:
    - name: One More Mile
      text:
        Hunger, cold and wounds can wait. Ignore a point of penalty while you press on towards a goal that you
        have sworn to.
      when: Pressing on towards a sworn goal
      ours: true
      roll:
        effects:
          - { kind: ease, amount: 1 }
    - name: Already Answered
      text: >-
        You have heard every argument already. When someone attacks your beliefs, one die of your Integrity
        roll is an expert die showing 10.
      when: Someone attacks your beliefs
      ours: true
      roll:
        skills: [integrity]
        effects:
          - { kind: expert, amount: 1, face: 10 }
    - name: Necessary Things
      text: >-
        When your cause requires something that you hate doing, your hand stays steady. Add two boost dice,
        which can take your pool past its cap.
      when: Doing something hateful for the cause
      ours: true
      roll:
        effects:
          - { kind: boost, amount: 2 }
    - name: Not Yet
      text: >-
        You have no time to be killed while your work is unfinished. Brace with this rank, and against the
        next hit your armour rises by your commitment (your ranks in Conviction).
      when: Your work is unfinished
      ours: true
      roll:
        effects:
          - { kind: armour, amount: 0, plus: commitment }
    - name: The World Blinks First
      text: >-
        When your whole purpose hangs on one roll, the world gives way before you do. Ignore five points of
        penalty, and lower the difficulty by three.
      when: Your purpose hangs on this roll
      ours: true
      roll:
        effects:
          - { kind: ease, amount: 5 }
          - { kind: difficulty, amount: -3 }
