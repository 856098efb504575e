name: Ash-Grey Wolf
type: second-exalt
icon: wolf-head
tint: silver
system:
  built: true
  isExtra: true
  kind: mortal
  concept: A pack hunter that drags down stragglers
  motivation: Feed the pack
  essence: 1
  willpower: { rating: 3 }
  attributes:
    strength: 3
    dexterity: 3
    stamina: 3
    charisma: 1
    manipulation: 1
    appearance: 2
    perception: 3
    intelligence: 1
    wits: 3
  abilities: { melee: 2, athletics: 3, awareness: 3, survival: 2, subterfuge: 2 }
  description: >-
    You see one on the skyline at noon, and two at dusk. By moonrise there are eyes all round the fire, at
    exactly the distance to which you can throw a burning branch.


    **Use for** winter journeys and wounded travellers. Bring four or more.


    **Tactics.** One wolf clinches, so that the others bite at DV 0. They choose the smallest or the most
    hurt, and leave when the hunt has cost them two of their number.


    *This project's own.*
items:
  - name: Bite
    type: weapon
    icon: fangs
    tint: silver
    system:
      resources: 0
      weapon:
        tags: { natural: true }
        line: { speed: 5, accuracy: 1, damage: 1, defence: 0, rate: 1 }
  - name: Winter Coat
    type: armour
    icon: animal-hide
    tint: silver
    system:
      resources: 0
      armour:
        weight: light
        line: { lethal: 1, bashing: 1 }
