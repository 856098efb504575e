name: Terrestrial Path
type: discipline
icon: dragon-spiral
tint: red
system:
  key: terrestrial
  group: internal
  openTo: [terrestrial]
  description: >-
    The Terrestrials, or Dragon-Blooded, inherit the power of the five elements from their parents. They are
    the least of the Exalted and by far the most numerous, and they rule the world.
  ranks:
    - name: Blood of the Dragons
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest anywhere but the
        Underworld and Malfeas. You can flare your anima, the aura that shows what you are, to use your
        caste's anima effect. Artifacts of jade count as one point lower against your artifact limit. You
        have the aspect of your caste's element, which opens that element's paths. Your children may be
        Exalted too.
      duration: permanent
      grants:
        - { kind: pool, options: [creation, wyld, heaven, autochthonia] }
        - { kind: attune, options: [standard] }
        - { kind: material, amount: -1, options: [jade] }
        - { kind: aspect, options: [caste] }
    - name: Excellence and Virtue
      text: >-
        You can buy Terrestrial excellency dice for your skills. Each costs a mote to use, and joins a set
        that you rolled. You can also learn these virtues: Conviction, Duty, Expression, Harmony, Order,
        Succor and Valor.
      duration: permanent
      grants:
        - { kind: excellency, options: [terrestrial] }
        - { kind: virtues, options: [conviction, duty, expression, harmony, order, succor, valor] }
    - name: The Deep Root
      text: >-
        You may study martial arts: you can buy the Perfected Lotus up to rank 3 (the Root), which opens
        Terrestrial martial paths. With a reason in the story that the GM accepts, you can also buy rank 4
        (the Bulb), for Celestial martial paths, at double the XP.
      duration: permanent
      grants:
        - { kind: lotus, amount: 3 }
        - { kind: lotus, amount: 4, price: double, needsStory: true }
    - name: Five Dragons as One
      text: >-
        You can learn the paths of all five elements, and not only your own. You can also force-learn
        esoteric paths: buy them without a teacher, and pay motes equal to the rank for each use.
      duration: permanent
      grants:
        - { kind: forceLearn }
        - { kind: aspect, options: [air, earth, fire, water, wood] }
    - name: The Emerald Gate
      text: >-
        You can learn a school of sorcery up to rank 3, the Emerald Circle. You must first pass an
        initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 3, options: [sorcery], needsStory: true }
