name: Sidereal Path
type: discipline
icon: star-swirl
tint: violet
system:
  key: sidereal
  group: internal
  openTo: [sidereal]
  description: >-
    The Sidereals are the Chosen of the five Maidens of the stars. They work for Heaven as clerks, spies and
    assassins, keeping fate to its schedule.
  ranks:
    - name: Starlit Breath
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest anywhere but the
        Underworld and Malfeas. You can flare your anima, the aura that shows what you are, to use your
        caste's anima effect. Artifacts of starmetal count as one point lower against your artifact limit.
      duration: permanent
      grants:
        - { kind: pool, options: [creation, wyld, heaven, autochthonia] }
        - { kind: attune, options: [standard] }
        - { kind: material, amount: -1, options: [starmetal] }
    - name: Excellence and Virtue
      text: >-
        You can buy Sidereal excellency dice for your skills. Each costs a mote to use, and replaces a die
        that you rolled with a face of your choice. You can also learn these virtues: Conviction, Cunning,
        Duty, Harmony, Succor, Temperance and Wisdom.
      duration: permanent
      grants:
        - { kind: excellency, options: [sidereal] }
        - { kind: virtues, options: [conviction, cunning, duty, harmony, succor, temperance, wisdom] }
    - name: The Whole Flower
      text: >-
        No martial art is closed to you: you can buy all five ranks of the Perfected Lotus. Terrestrial
        martial paths cost you half the XP, though no fewer motes to use.
      duration: permanent
      grants:
        - { kind: lotus, amount: 5 }
        - { kind: groupPrice, options: [terrestrial], price: half }
    - name: Your Maiden's House
      text: >-
        You can learn astrology, the slow magic of blessings and curses, in the one house that shares its
        name with your caste.
      duration: permanent
      grants:
        - { kind: magic, amount: 3, options: [astrology], scope: caste }
    - name: The Whole Sky
      text: >-
        You can learn astrology in all five houses, whatever your caste.
      duration: permanent
      grants:
        - { kind: magic, amount: 3, options: [astrology] }
