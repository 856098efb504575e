name: Siege Crew
type: second-exalt
icon: ballista
tint: brass
system:
  built: true
  kind: mortal
  concept: One ballista and its crew, deadly from afar and helpless up close
  motivation: Put one bolt exactly where the arithmetic says
  essence: 1
  willpower: { rating: 5 }
  attributes:
    strength: 3
    dexterity: 3
    stamina: 3
    charisma: 2
    manipulation: 2
    appearance: 2
    perception: 3
    intelligence: 3
    wits: 2
  abilities:
    ranged: 3
    melee: 1
    lore: 2
    occult: 2
    awareness: 2
    survival: 2
    command: 2
  description: >-
    Four people in leather aprons tend a machine that they call Grandmother. One winds, one loads, one
    greases, and one lies on her stomach with a knotted string, muttering about the wind. They have been
    deaf for years and talk in signs.


    **Use for** a threat on the far side of the battlefield, which someone must break away to silence. The
    whole crew is one actor.


    **Tactics.** They Aim, shoot and reload, choosing whoever feels safest behind cover. Put them in
    three-quarter cover themselves. They surrender to the first person who reaches them.


    *This project's own.*
items:
  - name: Grandmother must not be harmed
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 3, virtue: temperance }
  - from: "@styles/hillshaking-bombardier-style"
    system: { rank: 3 }
  - "@armoury/ballista"
  - "@armoury/knife"
  - "@armoury/buff-jacket"
