name: Barrow Captain
type: second-exalt
icon: crowned-skull
tint: black
system:
  built: true
  kind: spirit
  adjust: { two: 2 }
  concept: An armoured war ghost who commands the lesser dead
  motivation: Hold the pass until he is relieved
  essence: 3
  willpower: { rating: 8 }
  attributes:
    strength: 4
    dexterity: 3
    stamina: 4
    charisma: 3
    manipulation: 2
    appearance: 1
    perception: 3
    intelligence: 2
    wits: 3
  abilities: { melee: 5, command: 4, athletics: 2, awareness: 3, survival: 4, presence: 3 }
  description: >-
    His order was to hold until relieved, and the kingdom that gave it fell nine hundred years ago. Green
    bronze plates hang in the air in the shape of a tall man. Every dusk he calls the roll, and every dusk
    more of the hillside answers.


    **Use for** the master of a tomb, with Ditch Corpses as his troops. Anyone who can prove the right to
    relieve him wins without a blow.


    **Tactics.** He stands behind his tower shield, parries, and answers each attack with a counterattack.
    On Your Feet raises troops who have been knocked down. His dodge is hopeless, so take him by surprise or
    in a clinch.


    *This project's own.*
items:
  - name: My last order
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 5, virtue: conviction }
  - name: Pride in my company
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 3, virtue: valour }
  - "@armoury/straight-sword"
  - "@armoury/tower-shield"
  - "@armoury/lamellar"
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - "@second-charms/turning-the-reed"
  - "@second-charms/answering-edge"
  - "@second-charms/on-your-feet"
  - "@second-charms/pain-is-a-letter-for-later"
