name: Mortal Path
type: discipline
icon: person
tint: brass
system:
  key: mortal
  group: internal
  openTo: [mortal, ghost, godBlooded]
  description: >-
    No god chose you, so no god gets to say what you believe in. This path is how an ordinary person becomes
    a hero anyway.
  ranks:
    - name: Unchosen
      text: >-
        You can learn any of the thirteen virtues. You may study martial arts: you can buy the Perfected
        Lotus up to rank 2 (Planting), which teaches advanced and expert maneuvers.
      duration: permanent
      grants:
        - { kind: lotus, amount: 2 }
        - { kind: anyVirtue, amount: 0 }
    - name: Finest Hour
      text: >-
        For a moment you are better than you knew. When a roll with a stunt succeeds, you can use the next
        rank of your primary virtue without paying motes, for one round for each stunt die.
      duration: permanent
      grants:
        - { kind: stuntVirtue }
    - name: The Hard Root
      text: >-
        With a reason in the story that the GM accepts, you can take your martial arts to rank 3 of the
        Perfected Lotus (the Root), at double the XP. That rank opens Terrestrial martial paths.
      duration: permanent
      grants:
        - { kind: lotus, amount: 3, price: double, needsStory: true }
    - name: Enlightenment
      text: >-
        Long discipline has awakened your Essence. You gain a pool of motes, the fuel of your powers, which
        refills as you rest in Creation or the Wyld. You can also attune artifacts.
      duration: permanent
      grants:
        - { kind: pool, options: [creation, wyld] }
        - { kind: attune, options: [standard] }
    - name: Hedge Magic
      text: >-
        You can learn the first two ranks of one school of sorcery: Thaumaturgy, for small charms, and
        Ritual, for slow ceremonies.
      duration: permanent
      grants:
        - { kind: magic, amount: 2, options: [sorcery], scope: one }
