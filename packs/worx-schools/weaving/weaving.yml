name: School of Weaving
type: discipline
icon: gears
tint: brass
system:
  key: weaving
  group: school
  magic: weaving
  description: >-
    Weaving is the magic of Autochthonia, a world inside a sleeping machine god. Its spells, called
    protocols, are orders to his machinery. The original WORX gives these ranks no numbers, so they use
    those of sorcery.
  ranks:
    - name: Thaumaturgy
      text: >-
        You can make small requests of nearby mechanisms, such as opening a lock or finding a fault.
      duration: permanent
      circle: { interval: minute, threshold: 2, wyld: 2 }
      ours: true
    - name: Ritual
      text: >-
        With a crew and an hour, you can perform the rites that repair, ward or wake a great machine.
      duration: permanent
      circle: { interval: hour, threshold: 2, wyld: 3 }
      ours: true
    - name: Man-Machine
      text: >-
        You can run protocols quickly enough for a fight, strong enough to mend a wall or take a foe apart.
      duration: permanent
      circle: { interval: round, threshold: 2, wyld: 4 }
      ours: true
    - name: God-Machine
      text: >-
        You can run protocols with the machine god's own authority, strong enough to reshape a city.
      duration: permanent
      circle: { interval: round, threshold: 3, wyld: 5 }
      ours: true
