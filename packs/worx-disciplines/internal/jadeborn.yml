name: Jadeborn Path
type: discipline
icon: stone-crafting
tint: white
system:
  key: jadeborn
  group: internal
  openTo: [jadeborn]
  description: >-
    The Jadeborn, or Mountain Folk, are carved alive out of jade. They are matchless crafters, and an old
    oath keeps them underground.
  ranks:
    - name: Waking Stone
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest in Creation or
        Autochthonia. You have the aspect of earth, which opens the earth paths. Artifacts of jade count as
        one point lower against your artifact limit.
      duration: permanent
      grants:
        - { kind: pool, options: [creation, autochthonia] }
        - { kind: attune, options: [standard] }
        - { kind: material, amount: -1, options: [jade] }
        - { kind: aspect, options: [earth] }
    - name: The Pattern Taught
      text: >-
        You may study martial arts: you can buy the Perfected Lotus up to rank 2 (Planting), which teaches
        advanced and expert maneuvers. You can also learn these virtues: Compassion, Conviction, Duty,
        Harmony, Order, Temperance and Valor.
      duration: permanent
      grants:
        - { kind: lotus, amount: 2 }
        - { kind: virtues, options: [compassion, conviction, duty, harmony, order, temperance, valor] }
    - name: Master's Flourish
      text: >-
        Your people do nothing carelessly. Whenever the GM awards you a stunt, you gain one more stunt die.
      duration: permanent
      grants:
        - { kind: stuntDice, amount: 1 }
    - name: Flesh of Jade
      text: >-
        With the years, your flesh remembers the stone that it was cut from. You have armour 1 everywhere,
        on top of any that you wear. You also crack before you break: you gain dying boxes equal to your
        Body.
      duration: permanent
      ours: true
      grants:
        - { kind: armour, amount: 1 }
        - { kind: dyingByBody }
    - name: The Maker's Echo
      text: >-
        You can learn weaving, the magic of the machine god who made your people, at double the XP. You must
        first pass an initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 4, options: [weaving], needsStory: true, price: double }
