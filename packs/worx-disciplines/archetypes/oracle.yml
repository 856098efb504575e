name: The Oracle
type: discipline
icon: crystal-ball
tint: violet
system:
  key: oracle
  group: restricted
  family: archetype
  description: Tomorrow keeps arriving early and standing at the foot of your bed. What you see is what will happen if nobody does anything.
  ranks:
    - name: Omens
      text: Birds, tea leaves and spilled salt all want a word. On a success, ask the GM what will go wrong first, whom you will meet again, or what you should bring.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [intuition]
        effects:
          - kind: ask
            amount: 1
            text: |-
              If we go on as we mean to, what will go wrong first?
              Whom here will we meet again?
              What should we bring?
    - name: A Moment Early
      text: You live slightly ahead of everyone else, and often answer before the question. In a fight you declare as if your Sense were 4 higher.
      ours: true
      duration: permanent
      requires:
        - { kind: pool }
      grants:
        - { kind: foresight, amount: 4 }
    - name: Duck
      text: You have already watched this one land, and did not care for it. With no roll, one target has a master die in their next defence.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: none
        effects:
          - {
              kind: condition,
              option: master,
              amount: 1,
              rolls: defence,
              lasts: roll,
              text: Forewarned,
              on: first,
            }
    - name: I Have Seen Your Death
      text: You tell them the place and the weather. Once a scene, your success puts two curse dice in all of one target's rolls until the doom is lifted. Mark a tic of the Great Curse.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [intuition, intimidate]
        effects:
          - { kind: condition, option: cursed, amount: 2, lasts: lasting, text: Doomed, on: first }
          - { kind: tic, amount: 1, on: self }
    - name: That Was the Vision
      text: "You blink, and the last terrible moment has not happened yet. Once a scene, every target clears 4 shock and all plights, and you take back one thing: a sprung trap, a spoken word or an opened door."
      ours: true
      motes: 8
      requires:
        - { kind: pool }
        - { kind: essence, amount: 4 }
        - { kind: skill, amount: 4, options: [intuition] }
      roll:
        use: none
        once: true
        effects:
          - { kind: heal, amount: 4 }
          - { kind: free }
          - kind: establish
            amount: 1
            text: |-
              The trap that just closed on you has not been sprung yet.
              The words that were just spoken have not been said yet.
              You are still outside the door that you just opened.
