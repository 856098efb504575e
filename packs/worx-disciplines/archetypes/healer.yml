name: The Healer
type: discipline
icon: caduceus
tint: green
system:
  key: healer
  group: restricted
  family: archetype
  description: You have an old quarrel with death, and you pursue it one patient at a time.
  ranks:
    - name: Where Does It Hurt
      text: "A pulse under your fingers is as good as a confession. On a success, ask the GM two questions: what is wrong, what caused it, how long they have, or what they are hiding."
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [medicine, empathy]
        effects:
          - kind: ask
            amount: 2
            text: |-
              What is truly wrong with them?
              What caused it?
              How long do they have?
              What are they not telling me?
    - name: Give It to Me
      text: You lay your hand on the bruise, and it comes up on your own skin. With no roll, move shock up to 2 + your Essence from one target to yourself.
      ours: true
      requires:
        - { kind: pool }
      roll:
        use: none
        effects:
          - { kind: takeWounds, amount: 2, plus: essence }
    - name: Needle of Light
      text: You sew with a thread drawn from your own anima. If you succeed, one patient turns 2 killing into shock. For a dying patient, the first of those points stops the dying.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [medicine]
        effects:
          - { kind: mend, amount: 2, on: first }
    - name: Surgeon in the Shield Wall
      text: You have tied off arteries under a cavalry charge. Your Medicine acts before every other set in the round, loses no die if you are hit, and clears 2 of the patient's shock.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [medicine]
        effects:
          - { kind: first }
          - { kind: firm }
          - { kind: heal, amount: 2, on: first }
    - name: Not Today
      text: You take someone by the collar at the very door, and pull. Once a scene and with no roll, one living target turns 3 killing into shock and then clears 3 shock; if they were dying, the first point stops that. The effort deals you 2 shock.
      ours: true
      motes: 7
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        use: none
        once: true
        effects:
          - { kind: mend, amount: 3, on: first }
          - { kind: heal, amount: 3, on: first }
          - { kind: harm, amount: 2, on: self }
