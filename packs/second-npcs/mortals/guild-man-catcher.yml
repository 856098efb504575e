name: Guild Man-Catcher
type: second-exalt
icon: manacles
tint: silver
system:
  built: true
  kind: mortal
  concept: A wrestler who takes people alive
  motivation: Bring in the merchandise unmarked
  essence: 1
  willpower: { rating: 6 }
  attributes:
    strength: 4
    dexterity: 3
    stamina: 4
    charisma: 1
    manipulation: 3
    appearance: 1
    perception: 3
    intelligence: 2
    wits: 3
  abilities:
    melee: 3
    ranged: 3
    athletics: 3
    awareness: 3
    survival: 3
    investigation: 2
    subterfuge: 2
  description: >-
    She is as broad as a door, and wears her manacles wrapped in felt so that they will neither clink nor
    chafe. She has never killed anyone. She mentions this often, and seems to think that it settles the
    matter.


    **Use for** kidnappings, escaped slaves, and fights in which losing means waking up in a wagon.


    **Tactics.** She shoots one drugged bolt, waits for it to work, and then clinches. Her hired thugs hit
    whoever she is holding. Against a dangerous blade she tries to disarm first.


    *This project's own.*
items:
  - name: A contract is a contract
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 4, virtue: conviction }
  - from: "@styles/howling-blood-ape-style"
    system: { rank: 3 }
  - from: "@armoury/crossbow"
    name: Crossbow with Drugged Bolts
    system:
      weapon:
        line: { damage: 3 }
        venom: { damage: 2, difficulty: 2, penalty: 3 }
  - "@armoury/mace"
  - "@armoury/chain-shirt"
