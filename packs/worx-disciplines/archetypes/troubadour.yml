name: The Troubadour
type: discipline
icon: lyre
tint: gold
system:
  key: troubadour
  group: restricted
  family: archetype
  description: Deeds are only raw material. What happened is whatever is still being sung in a hundred years.
  ranks:
    - name: There Is a Song About That
      text: You never studied, but you know eleven verses on the subject. When you roll Lore, Student or Language, use Command in place of the stat and your best Perform in place of the skill, if they are higher.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [lore, student, language]
        effects:
          - { kind: swapSkill, option: perform }
          - { kind: swapStat, option: command }
    - name: Keep Time
      text: You give them a beat, and the work starts to do itself. If you succeed, every target cancels a point of penalty on all their rolls for the scene.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [perform]
        effects:
          - { kind: condition, option: ease, amount: 1, text: In step }
    - name: Lullaby
      text: It is the one that their mothers used. On a success, every target's Sense rolls are 3 more difficult for the scene, and they lose a die from all rolls until the next round ends.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [perform]
        effects:
          - { kind: condition, option: difficulty, amount: 3, rolls: sense, text: Nodding off }
          - { kind: condition, option: penalty, amount: 1, lasts: round, text: Yawning }
    - name: The Verse About You
      text: You sing what your friend is about to do, and they would hate to spoil the rhyme. Once a scene, your success frees one target from their plights and gives them a master die in every roll until the next round ends.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        once: true
        skills: [perform]
        effects:
          - {
              kind: condition,
              option: master,
              amount: 1,
              lasts: round,
              text: Living up to the song,
              on: first,
            }
          - { kind: free, on: first }
    - name: How It Will Be Told
      text: Yours is the version that lasts. Once a scene, your success decides whether the land remembers a hero, a monster or nothing at all, and the song travels a month's road in a day.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [perform]
        effects:
          - kind: establish
            amount: 1
            text: |-
              The land remembers one person here as a hero.
              The land remembers one person here as a monster.
              The land forgets that your company was ever here.
          - { kind: shorten, amount: 2 }
