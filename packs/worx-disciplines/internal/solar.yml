name: Solar Path
type: discipline
icon: heraldic-sun
system:
  key: solar
  group: internal
  openTo: [solar]
  description: >-
    The Solars are the Chosen of the Sun. They ruled the world once, were murdered for it, and are now being
    reborn into an age that calls them demons.
  ranks:
    - name: Golden Breath
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest anywhere but the
        Underworld and Malfeas. You can flare your anima, the aura that shows what you are, to use your
        caste's anima effect. Artifacts of orichalcum count as one point lower against your artifact limit.
      duration: permanent
      grants:
        - { kind: pool, options: [creation, wyld, heaven, autochthonia] }
        - { kind: attune, options: [standard] }
        - { kind: material, amount: -1, options: [orichalcum] }
    - name: Excellence and Virtue
      text: >-
        You can buy Solar excellency dice for your skills. Each costs a mote to use, and copies the highest
        die that you rolled. You can also learn these virtues: Compassion, Conviction, Expression, Freedom,
        Passion, Temperance and Valor.
      duration: permanent
      grants:
        - { kind: excellency, options: [solar] }
        - {
            kind: virtues,
            options: [compassion, conviction, expression, freedom, passion, temperance, valor],
          }
    - name: The Open Bud
      text: >-
        You may study martial arts: you can buy the Perfected Lotus up to rank 4 (the Bulb), which opens
        Terrestrial and Celestial martial paths. With a reason in the story that the GM accepts, you can
        also buy rank 5 (the Blossoming), for Sidereal martial paths, at double the XP.
      duration: permanent
      grants:
        - { kind: lotus, amount: 4 }
        - { kind: lotus, amount: 5, price: double, needsStory: true }
    - name: The Adamant Gate
      text: >-
        Once you know the Sapphire Circle, you can learn a school of sorcery up to rank 5, the Adamant
        Circle. You must first pass an initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 5, options: [sorcery], needsStory: true, scope: afterMastery }
    - name: The Winding Gate
      text: >-
        Once you know the Shadowlands Circle, you can learn a school of necromancy up to rank 4, the
        Labyrinth Circle. You must first pass an initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 4, options: [necromancy], needsStory: true, scope: afterMastery }
