name: Alchemical Path
type: discipline
icon: big-gear
tint: brass
system:
  key: alchemical
  group: internal
  openTo: [alchemical]
  description: >-
    The Alchemicals are the champions of Autochthonia, a world inside a sleeping machine god. Each is a body
    built in a vat, around a soul that was a hero in many lives.
  ranks:
    - name: The Engine Wakes
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest anywhere but the Wyld,
        the Underworld and Malfeas. You can flare your anima, the aura that shows what you are, to use your
        caste's anima effect. Artifacts of the material that names your caste count as one point lower
        against your artifact limit.
      duration: permanent
      grants:
        - { kind: pool, options: [creation, heaven, autochthonia] }
        - { kind: attune, options: [standard] }
        - { kind: material, amount: -1, options: [caste] }
    - name: Excellence and Virtue
      text: >-
        You can buy Alchemical excellency dice for your skills. Each costs a mote to use, and shows a face
        that you choose before rolling, though no two may match. You can also learn these virtues:
        Conviction, Duty, Harmony, Order, Temperance, Valor and Wisdom.
      duration: permanent
      grants:
        - { kind: excellency, options: [alchemical] }
        - { kind: virtues, options: [conviction, duty, harmony, order, temperance, valor, wisdom] }
    - name: Retrofit
      text: >-
        Technicians can rebuild you for a mission. During a stay in the vats, lower one of your paths by a
        rank to raise another by a rank, at the foot of the Paths tab. No path can end more than one rank
        from what you bought, or above 5.
      duration: permanent
      grants:
        - { kind: retrofit }
    - name: The Open Bud
      text: >-
        You may study martial arts: you can buy the Perfected Lotus up to rank 4 (the Bulb), which opens
        Terrestrial and Celestial martial paths.
      duration: permanent
      grants:
        - { kind: lotus, amount: 4 }
    - name: The Maker's Protocols
      text: >-
        You can learn all four ranks of weaving, the magic that gives orders to the machine god's workings.
        You must first pass an initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 4, options: [weaving], needsStory: true }
