name: God Path
type: discipline
icon: shinto-shrine
system:
  key: god
  group: internal
  openTo: [god]
  description: >-
    Gods are the officials who run the world, from the keeper of one well to the ministers of Heaven.
  ranks:
    - name: Incense and Air
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest in Creation or Heaven.
        You are invisible and bodiless until you pay 5 motes to take solid form. You may study martial arts:
        you can buy the Perfected Lotus up to rank 2 (Planting), which teaches advanced and expert
        maneuvers.
      duration: permanent
      motes: 5
      grants:
        - { kind: pool, options: [creation, heaven] }
        - { kind: attune, options: [standard] }
        - { kind: lotus, amount: 2 }
    - name: Purview
      text: >-
        Choose any two virtues to stand for what you are the god of. The first rank of each is free, and the
        rest cost half the XP.
      duration: permanent
      grants:
        - { kind: anyVirtue, amount: 2, price: half, firstRankFree: true }
    - name: True to Type
      text: >-
        Acting like yourself feeds you. When a stunt that suits one of your virtues succeeds, you regain
        four motes for each stunt die. These motes can overfill your pool, but the surplus drains away at
        one a round.
      duration: permanent
      when: The stunt suits one of your virtues
      grants:
        - { kind: stuntSurge, amount: 4 }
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
