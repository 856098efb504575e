name: The Mentor
type: discipline
icon: teacher
tint: blue
system:
  key: mentor
  group: restricted
  family: archetype
  description: Your best work walks about on its own legs and forgets to write. This is the path of teachers, sergeants and exasperating old masters.
  ranks:
    - name: Elbow Up
      text: Two words from the side of the field put it right. With no roll, one target cancels two points of penalty on their next roll.
      ours: true
      requires:
        - { kind: pool }
      roll:
        use: none
        effects:
          - { kind: condition, option: ease, amount: 2, lasts: roll, text: Corrected, on: first }
    - name: A Year in an Afternoon
      text: You know which nine tenths of the lesson can be left out. On a success, a month of teaching takes a day, and you ask the GM about the pupil's gift, their obstacle or what they will do with it.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [instruct]
        effects:
          - { kind: shorten, amount: 2 }
          - kind: ask
            amount: 1
            text: |-
              What is this pupil's hidden gift?
              What is holding them back?
              What will they do with what I teach?
    - name: Those Who Teach, Can
      text: You have explained it so often that you may as well show them. Once a scene, roll Instruct in place of any other skill, if it is higher.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        once: true
        effects:
          - { kind: swapSkill, option: instruct }
    - name: Take Some of Mine
      text: You steady a pupil's breathing with your own. Once a scene and with no roll, pass 5 motes to someone else. If they are channelling a casting, it also gains a ten.
      ours: true
      motes: 5
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: none
        once: true
        effects:
          - { kind: motes, amount: 5, on: other }
          - { kind: channel, amount: 1, on: other }
    - name: Remember What I Told You
      text: At the worst moment, they finally understand what you meant. Once a scene, your success gives one pupil, never yourself, a master die in every roll for the scene, and clears a tic of their Great Curse.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [instruct]
        effects:
          - { kind: condition, option: master, amount: 1, text: The master's voice, on: other }
          - { kind: soothe, amount: 1, on: other }
