name: Ditch Corpse
type: second-exalt
icon: shambling-zombie
tint: black
system:
  built: true
  isExtra: true
  kind: spirit
  concept: A slow extra that grabs and does not let go
  motivation: Walk towards whatever is warm
  essence: 1
  willpower: { rating: 1 }
  attributes:
    strength: 4
    dexterity: 1
    stamina: 4
    charisma: 1
    manipulation: 1
    appearance: 1
    perception: 1
    intelligence: 1
    wits: 1
  abilities: { melee: 3, survival: 2, awareness: 1 }
  description: >-
    Nobody burned them after the battle, and then it rained for a month. They climb out of the drainage
    ditches with their mouths full of silt, still in the colours of both armies, and at last on the same
    side.


    **Use for** shadowland roads and a necromancer's front rank. Bring eight, and then eight more.


    **Tactics.** Each clinches the nearest living thing and crushes it. They never defend each other, take
    cover or retreat. A wound from their teeth festers.


    *This project's own.*
items:
  - name: Filthy Teeth
    type: weapon
    icon: fangs
    tint: silver
    system:
      resources: 0
      weapon:
        venom: { damage: 2, difficulty: 1, penalty: 1 }
        tags: { natural: true }
        line: { speed: 6, accuracy: 2, damage: 0, defence: 0, rate: 1 }
  - name: Rotten Harness
    type: armour
    icon: leather-vest
    tint: silver
    system:
      resources: 0
      armour:
        weight: light
        line: { lethal: 1, bashing: 2 }
