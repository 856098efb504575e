name: Elemental Path
type: discipline
icon: triple-yin
tint: blue
system:
  key: elemental
  group: internal
  openTo: [elemental]
  description: >-
    An elemental is a piece of air, earth, fire, water or wood that has woken up and formed opinions.
  ranks:
    - name: Made of It
      text: >-
        You have the aspect of your element, and the paths that call for it cost you half the XP. You may
        study martial arts: you can buy the Perfected Lotus up to rank 2 (Planting), which teaches advanced
        and expert maneuvers.
      duration: permanent
      grants:
        - { kind: aspect, options: [caste] }
        - { kind: aspectPrice, options: [caste], price: half }
        - { kind: lotus, amount: 2 }
    - name: Breath of the Poles
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest in Creation or the
        Wyld. You can learn any three virtues. For 5 motes, you can become invisible and bodiless.
      duration: permanent
      motes: 5
      grants:
        - { kind: pool, options: [creation, wyld] }
        - { kind: attune, options: [standard] }
        - { kind: anyVirtue, amount: 3 }
    - name: In Your Element
      text: >-
        When a stunt that spreads or honours your element succeeds, you regain three motes for each stunt
        die. These motes can overfill your pool, but the surplus drains away at one a round.
      duration: permanent
      when: The stunt serves your element
      grants:
        - { kind: stuntSurge, amount: 3 }
    - name: The Sapphire Gate
      text: >-
        You can learn a school of sorcery up to rank 4, the Sapphire Circle. You must first pass an
        initiation in the story, which the GM confirms. Rank 4 also needs Essence 5.
      duration: permanent
      grants:
        - { kind: magic, amount: 3, options: [sorcery], needsStory: true }
        - { kind: magic, amount: 4, options: [sorcery], needsStory: true, essence: 5 }
    - name: The Open Bud
      text: >-
        You can take your martial arts further: buy the Perfected Lotus up to rank 3 (the Root), which opens
        Terrestrial martial paths. At Essence 6 you can also buy rank 4 (the Bulb), for Celestial martial
        paths.
      duration: permanent
      grants:
        - { kind: lotus, amount: 3 }
        - { kind: lotus, amount: 4, essence: 6 }
