name: Lunar Path
type: discipline
icon: moon-claws
tint: silver
system:
  key: lunar
  group: internal
  openTo: [lunar]
  description: >-
    The Lunars are the Chosen of the Moon: shapeshifters who guard the edges of the world, and wear the
    forms of the beasts that they hunt.
  ranks:
    - name: Silver Breath
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest anywhere but the
        Underworld and Malfeas. You can flare your anima, the aura that shows what you are, to use your
        caste's anima effect. Artifacts of moonsilver count as one point lower against your artifact limit.
        You can also attune Wyld artifacts, which count as one point higher.
      duration: permanent
      grants:
        - { kind: pool, options: [creation, wyld, heaven, autochthonia] }
        - { kind: attune, options: [standard] }
        - { kind: material, amount: -1, options: [moonsilver] }
        - { kind: attune, options: [wyld] }
        - { kind: material, amount: 1, options: [wyld] }
    - name: Excellence and Virtue
      text: >-
        You can buy Lunar excellency dice for your skills. Each costs a mote to use, and shows a face that
        you choose after rolling, though no two may match. You can also learn these virtues: Conviction,
        Cunning, Freedom, Passion, Succor, Valor and Wisdom.
      duration: permanent
      grants:
        - { kind: excellency, options: [lunar] }
        - { kind: virtues, options: [conviction, cunning, freedom, passion, succor, valor, wisdom] }
    - name: Heart's Blood
      text: >-
        Hunt an ordinary beast by the sacred rite and eat of it, and its shape is yours. Taking a shape
        costs 3 motes and one action, on the Shapes tab. You can now learn paths meant for shapeshifters.
        You also gain two Problems: a Tell, which is one feature that gives you away in every shape, and the
        risk that the Wyld will melt your shapes together into a chimera.
      duration: permanent
      grants:
        - { kind: shapeshifter }
        - { kind: shapes, options: [beast], amount: 3 }
        - { kind: problem, label: A Tell that shows in every shape }
        - { kind: problem, label: The risk of becoming a chimera }
    - name: The Open Bud
      text: >-
        You may study martial arts: you can buy the Perfected Lotus up to rank 4 (the Bulb), which opens
        Terrestrial and Celestial martial paths. With a reason in the story that the GM accepts, you can
        also buy rank 5 (the Blossoming), for Sidereal martial paths, at triple the XP.
      duration: permanent
      grants:
        - { kind: lotus, amount: 4 }
        - { kind: lotus, amount: 5, price: triple, needsStory: true }
    - name: Edge of the World
      text: >-
        You can learn a school of shaping up to rank 1, the Common Circle. You must first pass an initiation
        in the story, which the GM confirms. This magic tells stories that come true, but only in the Wyld.
      duration: permanent
      grants:
        - { kind: magic, amount: 1, options: [shaping], needsStory: true }
