name: A Thousand Skins
type: discipline
icon: transform
tint: silver
system:
  key: thousandSkins
  group: restricted
  family: shapeshifter
  description: The hunt does not have to stop at deer and wolves. This path widens what a shapeshifter can become; learn and wear the shapes on the Shapes tab.
  ranks:
    - name: Through the Keyhole
      text: You learn how much of yourself can be left out. You can take the shapes of tiny creatures, such as a mouse or a moth, for 3 motes.
      ours: true
      duration: permanent
      requires:
        - { kind: shapeshifter }
        - { kind: pool }
      grants:
        - { kind: shapes, amount: 3, options: [tiny] }
    - name: The Ground Notices
      text: There was always more of you than would fit. You can take the shapes of creatures larger than a horse, such as a mammoth, for 4 motes.
      ours: true
      duration: permanent
      requires:
        - { kind: shapeshifter }
        - { kind: pool }
        - { kind: essence, amount: 2 }
      grants:
        - { kind: shapes, amount: 4, options: [giant] }
    - name: The Most Dangerous Game
      text: People are animals too, and you have studied their tricks. You can take human shapes for 3 motes, and every shape that you wear can speak, hold weapons and wear armour.
      ours: true
      duration: permanent
      requires:
        - { kind: shapeshifter }
        - { kind: pool }
        - { kind: essence, amount: 2 }
      grants:
        - { kind: shapes, amount: 3, options: [person] }
        - { kind: shapeHands }
    - name: One Mind, Many Wings
      text: You no longer insist on being in one piece. You can become a swarm for 4 motes, and in any shape, even your own, you come apart too easily to be pinned.
      ours: true
      duration: permanent
      requires:
        - { kind: shapeshifter }
        - { kind: pool }
        - { kind: essence, amount: 3 }
      grants:
        - { kind: shapes, amount: 4, options: [swarm] }
        - { kind: immune, options: [pinned] }
    - name: Things That Never Were
      text: You have hunted past the edge of the map. You can take the shapes of marvels from the Wyld and the spirit courts, and no change into a whole shape costs you more than 2 motes.
      ours: true
      duration: permanent
      requires:
        - { kind: shapeshifter }
        - { kind: pool }
        - { kind: essence, amount: 4 }
      grants:
        - { kind: shapes, amount: 2, options: [marvel, beast, tiny, giant, person, swarm] }
