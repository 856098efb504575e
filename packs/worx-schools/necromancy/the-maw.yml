name: School of the Maw
type: discipline
icon: dread-skull
tint: black
system:
  key: theMaw
  group: school
  magic: necromancy
  description: >-
    Necromancy is the magic of death, ghosts and corpses. This school teaches it as an appetite, which the
    student agrees to share. The three schools cast the same spells, and each must be learned from its own
    first rank.
  ranks:
    - name: Thaumaturgy
      text: >-
        You can work small charms on corpses and the newly dead, such as asking a body how it died.
      duration: permanent
      circle: { interval: minute, threshold: 2, wyld: 2 }
    - name: Ritual
      text: >-
        You can perform slow ceremonies with assistants, to lay a ghost to rest, call one up or ward the
        dead away.
      duration: permanent
      circle: { interval: hour, threshold: 2, wyld: 3 }
    - name: Shadowlands Circle
      text: >-
        You can command ghosts, raise a few corpses and wither the living, quickly enough to do it in a
        fight.
      duration: permanent
      circle: { interval: round, threshold: 2, wyld: 4 }
    - name: Labyrinth Circle
      text: >-
        You can raise armies of the dead and blight whole districts, with spells drawn from the nightmares
        of slain titans.
      duration: permanent
      circle: { interval: round, threshold: 3, wyld: 5 }
    - name: Void Circle
      text: >-
        You can let oblivion itself into the world, to end a city, a bloodline or a god.
      duration: permanent
      circle: { interval: round, threshold: 4, wyld: 6 }
