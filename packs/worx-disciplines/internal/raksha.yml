name: Raksha Path
type: discipline
icon: carnival-mask
tint: violet
system:
  key: raksha
  group: internal
  openTo: [commonRaksha, nobleRaksha]
  description: Stories from beyond the world's edge, passing themselves off as people.
  ranks:
    - name: Scenery
      text:
        "Your stunts can dress the scene with the impossible, and a better stunt does more. They cannot wound,
        nor change a person or their belongings. Seven virtues are open to you: Compassion, Conviction,
        Expression, Freedom, Harmony, Passion and Valor."
      duration: permanent
      grants:
        - { kind: virtues, options: [compassion, conviction, expression, freedom, harmony, passion, valor] }
    - name: Breath of Chaos
      text:
        You have a pool of motes that refills in the Wyld alone. You can attune any artifact, though those not
        of the Wyld weigh one point more. The Perfected Lotus opens as far as the Root, and the Bulb at triple
        price.
      duration: permanent
      grants:
        - { kind: pool, options: [wyld] }
        - { kind: attune, options: [standard, wyld] }
        - { kind: material, amount: 1, options: [standard] }
        - { kind: lotus, amount: 3 }
        - { kind: lotus, amount: 4, price: triple }
    - name: A Taste for Virtue
      text:
        "You can feed on a mortal who follows one of your virtues. Decide how: through dreams, flattery, dares
        or the bedchamber. The GM says how many motes it yields."
      duration: permanent
      grants:
        - { kind: drainByVirtue, options: [fascinate, plead, perform, jest], amount: 2 }
    - name: Another Costume
      text: Given half a minute of peace, you can take a new form. You count as a shapeshifter.
      duration: permanent
      grants:
        - { kind: shapeshifter }
        - { kind: shapes, options: [beast, person, marvel], amount: 0 }
    - name: The Convincing Lie
      text: Initiation can take you as far as the Glamour Circle in any school of shaping.
      duration: permanent
      grants:
        - { kind: magic, amount: 2, options: [shaping], needsStory: true }
