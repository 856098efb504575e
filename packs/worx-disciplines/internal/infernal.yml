name: Infernal Path
type: discipline
icon: barbed-sun
tint: green
system:
  key: infernal
  group: internal
  openTo: [infernal]
  description: >-
    The Infernals are Solars remade by the Yozis, the defeated makers of the world. Their task is to break
    open Malfeas, the demon realm that is their masters' prison.
  ranks:
    - name: Emerald Breath
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest in Malfeas or the
        Underworld, and nowhere else. You can flare your anima, the aura that shows what you are, to use
        your caste's anima effect. Artifacts of black lead count as one point lower against your artifact
        limit.
      duration: permanent
      grants:
        - { kind: pool, options: [underworld, malfeas] }
        - { kind: attune, options: [standard] }
        - { kind: material, amount: -1, options: [black-lead] }
    - name: Excellence and Virtue
      text: >-
        You can buy Infernal excellency dice for your skills. Each costs a mote to use, and copies the
        highest die that you rolled. You can also learn these virtues: Conviction, Cunning, Duty, Order,
        Passion, Temperance and Wisdom.
      duration: permanent
      grants:
        - { kind: excellency, options: [infernal] }
        - { kind: virtues, options: [conviction, cunning, duty, order, passion, temperance, wisdom] }
    - name: The Open Bud
      text: >-
        You may study martial arts: you can buy the Perfected Lotus up to rank 4 (the Bulb), which opens
        Terrestrial and Celestial martial paths.
      duration: permanent
      grants:
        - { kind: lotus, amount: 4 }
    - name: The Adamant Gate
      text: >-
        Once you know the Sapphire Circle, you can learn a school of sorcery up to rank 5, the Adamant
        Circle. You must first pass an initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 5, options: [sorcery], needsStory: true, scope: afterMastery }
    - name: The Last Gate
      text: >-
        Once you know the Labyrinth Circle, you can learn a school of necromancy up to rank 5, the Void
        Circle. You must first pass an initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 5, options: [necromancy], needsStory: true, scope: afterMastery }
