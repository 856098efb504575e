name: Raksha Path
type: discipline
icon: carnival-mask
tint: violet
system:
  key: raksha
  group: internal
  openTo: [commonRaksha, nobleRaksha]
  description: >-
    The raksha, or Fair Folk, come from the Wyld, the chaos beyond the world's edge. They are living stories
    that pass themselves off as people.
  ranks:
    - name: Scenery
      text: >-
        Your stunts can add impossible scenery, such as snow indoors or a choir of doorknobs, and a better
        stunt does more. It cannot hurt anyone, or change a person or their belongings. You can learn these
        virtues: Compassion, Conviction, Expression, Freedom, Harmony, Passion and Valor.
      duration: permanent
      grants:
        - { kind: virtues, options: [compassion, conviction, expression, freedom, harmony, passion, valor] }
    - name: Breath of Chaos
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest in the Wyld, and
        nowhere else. You can attune any artifact, but those not made in the Wyld count as one point higher
        against your limit. You may study martial arts: you can buy the Perfected Lotus up to rank 3 (the
        Root), which opens Terrestrial martial paths. Rank 4 (the Bulb) costs you triple the XP.
      duration: permanent
      grants:
        - { kind: pool, options: [wyld] }
        - { kind: attune, options: [standard, wyld] }
        - { kind: material, amount: 1, options: [standard] }
        - { kind: lotus, amount: 3 }
        - { kind: lotus, amount: 4, price: triple }
    - name: A Taste for Virtue
      text: >-
        You can feed on a mortal who follows one of your virtues. Decide how: through dreams, flattery or
        dares. Roll Drain motes, on the Combat tab, once you have their attention. It uses your best pool of
        Fascinate, Jest, Perform and Plead. Each point of width gives you 2 motes and deals them 1 shock,
        which no armour stops.
      duration: permanent
      grants:
        - { kind: drainByVirtue, options: [fascinate, plead, perform, jest], amount: 2 }
    - name: Another Costume
      text: >-
        Your body is only a costume. Given half a minute, and so never in a fight, you can take the shape of
        a beast, a person or a marvel on the Shapes tab, for no motes. You can now learn paths meant for
        shapeshifters.
      duration: permanent
      grants:
        - { kind: shapeshifter }
        - { kind: shapes, options: [beast, person, marvel, slow], amount: 0 }
    - name: The Convincing Lie
      text: >-
        You can learn a school of shaping up to rank 2, the Glamour Circle. You must first pass an
        initiation in the story, which the GM confirms. At that rank, the stories that you tell come true
        even in Creation.
      duration: permanent
      grants:
        - { kind: magic, amount: 2, options: [shaping], needsStory: true }
