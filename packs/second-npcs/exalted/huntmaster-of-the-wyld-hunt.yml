name: Huntmaster of the Wyld Hunt
type: second-exalt
icon: samurai-helmet
tint: red
system:
  built: true
  kind: terrestrial
  caste: fire
  adjust: { one: 1, two: 2 }
  concept: The Dynast who leads the Wyld Hunt, and has killed Solars before
  motivation: Kill a seventh Anathema before the Realm stops paying for the Hunt
  essence: 4
  willpower: { rating: 9 }
  attributes:
    strength: 4
    dexterity: 5
    stamina: 4
    charisma: 4
    manipulation: 3
    appearance: 4
    perception: 4
    intelligence: 3
    wits: 4
  abilities:
    melee: 5
    ranged: 2
    command: 5
    athletics: 4
    awareness: 4
    survival: 4
    presence: 4
    lore: 3
    politics: 3
  description: >-
    Six golden discs are riveted to his red jade collar, one for each. The youngest was twelve. Since the
    Empress vanished he has sold two estates to keep his riders in the field, because he has read what the
    Anathema did when they were allowed to grow up.


    **Use for** the end of a first story. The whole Hunt is this man, an Immaculate of the Hunt, a Wyld Hunt
    Outrider and five Realm Legionaries, which is more than a new circle can face at once.


    **Tactics.** He coordinates everyone against one Solar, sets their weapons alight with Pass the Torch
    Along the Line, and lets legionaries Defend him until the target's motes run low. Then he attacks with
    everything. He retreats in good order, and comes back knowing your Charms.


    *This project's own.*
items:
  - name: Creation must never be theirs again
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 5, virtue: conviction }
  - name: I spend no soldier carelessly
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 3, virtue: compassion }
  - from: "@styles/mantis-style"
    system: { rank: 3 }
  - from: "@armoury/daiklave"
    name: Sixth Sunset
  - "@armoury/lamellar"
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Command)
    system: { trait: command }
  - "@second-charms/the-hill-lends-a-shoulder"
  - "@second-charms/a-word-on-the-wind"
  - "@second-charms/one-blood-five-rivers"
  - "@second-charms/ember-in-the-sleeve"
  - "@second-charms/pass-the-torch-along-the-line"
  - "@second-charms/turning-the-reed"
  - "@second-charms/answering-edge"
  - "@second-charms/noon-shadow-cut"
  - "@second-charms/sunrise-through-the-visor"
  - "@second-charms/on-your-feet"
  - "@second-charms/undertow-step"
