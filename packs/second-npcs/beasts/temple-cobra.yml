name: Temple Cobra
type: second-exalt
icon: cobra
tint: green
system:
  built: true
  isExtra: true
  kind: mortal
  concept: A small, quick extra with a dangerous poison
  motivation: Be left alone in the cool and the dark
  essence: 1
  willpower: { rating: 3 }
  attributes:
    strength: 1
    dexterity: 4
    stamina: 2
    charisma: 1
    manipulation: 1
    appearance: 3
    perception: 3
    intelligence: 1
    wits: 4
  abilities: { melee: 3, athletics: 2, awareness: 2, subterfuge: 3 }
  description: >-
    The priests are four centuries dead, but the snakes that they fed on milk still keep the sanctuary. This
    one is as long as a spear and the colour of old ivory. It lies coiled in the offering bowl, around the
    very thing that you came for.


    **Use for** tombs, baskets and bedchambers. The danger is the hour after the bite.


    **Tactics.** Its first strike is Unexpected unless someone noticed it. Any wound brings its venom, and
    it then disengages. Armour defeats it almost entirely.


    *This project's own.*
items:
  - name: Fangs
    type: weapon
    icon: snake-bite
    tint: silver
    system:
      resources: 0
      weapon:
        tags: { natural: true, piercing: true }
        venom: { damage: 6, difficulty: 3, penalty: 2 }
        line: { speed: 4, accuracy: 2, damage: 3, defence: 0, rate: 1 }
