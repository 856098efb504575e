name: Abyssal Path
type: discipline
icon: crowned-skull
tint: black
system:
  key: abyssal
  group: internal
  openTo: [abyssal]
  description: >-
    The Abyssals, or deathknights, were offered power at their last breath by the lords of the dead. In
    return they swore to help bring all life to an end.
  ranks:
    - name: The Last Breath
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest in the Underworld, and
        nowhere else. You can flare your anima, the aura that shows what you are, to use your caste's anima
        effect. Artifacts of soulsteel count as one point lower against your artifact limit.
      duration: permanent
      grants:
        - { kind: pool, options: [underworld] }
        - { kind: attune, options: [standard] }
        - { kind: material, amount: -1, options: [soulsteel] }
    - name: Excellence and Virtue
      text: >-
        You can buy Abyssal excellency dice for your skills. Each costs a mote to use, and copies the lowest
        die that you rolled. You can also learn these virtues: Conviction, Cunning, Duty, Expression,
        Freedom, Passion and Valor.
      duration: permanent
      grants:
        - { kind: excellency, options: [abyssal] }
        - { kind: virtues, options: [conviction, cunning, duty, expression, freedom, passion, valor] }
    - name: The Open Bud
      text: >-
        You may study martial arts: you can buy the Perfected Lotus up to rank 4 (the Bulb), which opens
        Terrestrial and Celestial martial paths. With a reason in the story that the GM accepts, you can
        also buy rank 5 (the Blossoming), for Sidereal martial paths, at double the XP.
      duration: permanent
      grants:
        - { kind: lotus, amount: 4 }
        - { kind: lotus, amount: 5, price: double, needsStory: true }
    - name: The Last Gate
      text: >-
        Once you know the Labyrinth Circle, you can learn a school of necromancy up to rank 5, the Void
        Circle. You must first pass an initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 5, options: [necromancy], needsStory: true, scope: afterMastery }
    - name: A Grave Wherever I Lie
      text: >-
        You carry a little of the Underworld with you, and the grass dies where you sleep. Your motes now
        refill in Creation too. Death is also slow to claim its own servant: you gain dying boxes equal to
        your Essence, on top of any others.
      duration: permanent
      ours: true
      grants:
        - { kind: pool, options: [creation] }
        - { kind: dyingByEssence }
