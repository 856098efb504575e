name: Ghost Path
type: discipline
icon: floating-ghost
tint: white
system:
  key: ghost
  group: internal
  openTo: [ghost]
  description: >-
    A ghost is someone who cared about something too much to be reborn. The original WORX only hints at this path,
    so its rules are ours. Ghosts may also take the Mortal Path.
  ranks:
    - name: Passion Play
      text: >-
        The dead live on drama. Whenever the GM awards you a stunt, you gain one more stunt die.
      duration: permanent
      ours: true
      grants:
        - { kind: stuntDice, amount: 1 }
    - name: Grave Lore
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest in the Underworld. You
        can learn a school of necromancy up to rank 2, Ritual, after an initiation that the GM confirms.
      duration: permanent
      ours: true
      grants:
        - { kind: pool, options: [underworld] }
        - { kind: attune, options: [standard] }
        - { kind: magic, amount: 2, options: [necromancy], needsStory: true }
