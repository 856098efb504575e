name: The Trickster
type: discipline
icon: jester-hat
tint: violet
system:
  key: trickster
  group: restricted
  family: archetype
  description: The mighty are all standing on rugs. Somebody ought to do something about it.
  ranks:
    - name: Look Behind You
      text: It is the oldest one there is, and you tell it beautifully. If you succeed, one target loses two dice from their defences until the next round ends.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [jest, lie]
        effects:
          - {
              kind: condition,
              option: penalty,
              amount: 2,
              rolls: defence,
              lasts: round,
              text: Looking the wrong way,
              on: first,
            }
    - name: Is This Yours
      text: "Property is a story that people tell themselves. On a success, choose one: you have lifted something small, planted it, or swapped it for something else."
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [stealth, expert]
        effects:
          - kind: establish
            amount: 1
            text: |-
              Something small that they carried is in your hand.
              Something small that you carried is in their pocket.
              Two things of a size have changed places.
    - name: Bootlaces
      text: Nobody saw you anywhere near their feet. If you succeed, one target goes flat on their face and their weapon skids away.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [jest, stealth]
        effects:
          - { kind: plight, option: prone, on: first }
          - { kind: plight, option: disarmed, on: first }
    - name: I Meant to Do That
      text: You trip over a bucket, and your attacker somehow gets the worst of it. Dodge with Jest if it is your better skill. Each attack that this ruins in a round of combat deals its maker 2 shock.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: defence
        skills: [dodge]
        effects:
          - { kind: swapSkill, option: jest }
          - { kind: riposte, amount: 2 }
    - name: The Emperor's Trousers
      text: You say the thing that everyone had agreed not to notice. Once a scene, your success strips one target of guards, helpful conditions and scene-long ranks, and forbids their Command rolls for the scene. An Exalt also marks a tic of the Great Curse.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [jest]
        effects:
          - { kind: dispel, on: first }
          - { kind: condition, option: bar, rolls: command, text: Impossible to take seriously, on: first }
          - { kind: tic, amount: 1, on: first }
