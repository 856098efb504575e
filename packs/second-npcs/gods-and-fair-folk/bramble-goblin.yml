name: Bramble Goblin
type: second-exalt
icon: goblin-head
tint: violet
system:
  built: true
  isExtra: true
  kind: spirit
  concept: A gleeful extra of the Wyld, who steals weapons
  motivation: Be in the story, however briefly
  essence: 1
  willpower: { rating: 2 }
  attributes:
    strength: 2
    dexterity: 3
    stamina: 2
    charisma: 1
    manipulation: 2
    appearance: 1
    perception: 3
    intelligence: 1
    wits: 3
  abilities: { melee: 3, ranged: 2, athletics: 3, awareness: 2, subterfuge: 3 }
  description: >-
    Some noble of the Fair Folk needed a crowd, and made one from a hedge. It has blackberries for eyes and
    a grin that goes most of the way round. When it is killed it bows, and falls apart into sticks.


    **Use for** the edge of the Wyld, and the retinue of the Knight of Borrowed Mornings. Bring six.


    **Tactics.** Half of them throw thorns. The others try to disarm whoever has the finest weapon, and
    anything that drops is carried off through the undergrowth to loud applause.


    *This project's own.*
items:
  - from: "@styles/wild-alleycat-style"
    system: { rank: 2 }
  - name: Thorn Fingers
    type: weapon
    icon: thorny-vine
    tint: silver
    system:
      resources: 0
      weapon:
        tags: { natural: true }
        line: { speed: 5, accuracy: 1, damage: 2, defence: 1, rate: 2 }
  - name: Flung Thorns
    type: weapon
    icon: thorn-helix
    tint: silver
    system:
      resources: 0
      weapon:
        ranged: true
        tags: { natural: true, thrown: true }
        line: { speed: 5, accuracy: 1, damage: 1, defence: 0, rate: 2, range: 15 }
