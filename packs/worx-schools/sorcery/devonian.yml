name: Devonian School
type: discipline
icon: spell-book
tint: green
system:
  key: devonian
  group: school
  magic: sorcery
  description: >-
    Sorcery is the most general kind of magic: it calls up fire, storms, roads and demons. This school
    teaches it as a science, with the world as its apparatus. The three schools cast the same spells, and
    each must be learned from its own first rank.
  ranks:
    - name: Thaumaturgy
      text: >-
        You can work small charms on yourself or on what is to hand, such as finding a lost ring or keeping
        a fire lit in the rain.
      duration: permanent
      circle: { interval: minute, threshold: 2, wyld: 2 }
    - name: Ritual
      text: >-
        You can perform slow ceremonies, with props and assistants, to ward a house or call up a spirit.
      duration: permanent
      circle: { interval: hour, threshold: 2, wyld: 3 }
    - name: Emerald Circle
      text: >-
        You can cast spells in the time that it takes to swing a sword, strong enough to decide a skirmish
        or to bind a lesser demon.
      duration: permanent
      circle: { interval: round, threshold: 2, wyld: 4 }
    - name: Sapphire Circle
      text: >-
        You can cast spells strong enough to destroy a fortress or to decide a war.
      duration: permanent
      circle: { interval: round, threshold: 3, wyld: 5 }
    - name: Adamant Circle
      text: >-
        You can cast spells that move rivers and raise mountains, after which the maps must be redrawn.
      duration: permanent
      circle: { interval: round, threshold: 4, wyld: 6 }
