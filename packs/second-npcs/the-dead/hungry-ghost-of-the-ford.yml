name: Hungry Ghost of the Ford
type: second-exalt
icon: floating-ghost
tint: silver
system:
  built: true
  kind: spirit
  concept: A night stalker that a proper burial would end
  motivation: Find the one who held her under
  essence: 2
  willpower: { rating: 5 }
  attributes:
    strength: 4
    dexterity: 4
    stamina: 3
    charisma: 1
    manipulation: 1
    appearance: 1
    perception: 3
    intelligence: 1
    wits: 3
  abilities: { melee: 3, athletics: 3, awareness: 3, subterfuge: 3, survival: 2 }
  description: >-
    Her higher soul went on long ago. What stayed is the part that fought for air: a wet, grey, long-armed
    thing that runs on all fours along the riverbank and checks the face of everyone it drowns.


    **Use for** a mystery with teeth. By day she lies in her bones beneath the third stepping stone, and
    salt or a funeral stops her.


    **Tactics.** She strikes from the water, clinches, and holds her victim under: inflict Drowning on each
    of her actions. She disengages from anyone whose anima is burning.


    *This project's own.*
items:
  - name: Rage at my murderer
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 5, virtue: conviction }
  - name: Long Nails
    type: weapon
    icon: claws
    tint: silver
    system:
      resources: 0
      weapon:
        tags: { natural: true }
        line: { speed: 5, accuracy: 1, damage: 3, defence: 0, rate: 2 }
  - name: Cold Corpus
    type: armour
    icon: ghost
    tint: silver
    system:
      resources: 0
      armour:
        weight: light
        line: { lethal: 2, bashing: 2 }
  - "@second-charms/light-foot-on-the-stair"
