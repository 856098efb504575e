name: The Bride Who Buried the Choir
type: second-exalt
icon: grim-reaper
tint: blood
system:
  built: true
  kind: abyssal
  caste: dusk
  concept: A deathknight who grows stronger as the fight goes on
  motivation: Bring her Deathlord one perfectly silent city
  essence: 4
  willpower: { rating: 9 }
  attributes:
    strength: 4
    dexterity: 5
    stamina: 4
    charisma: 4
    manipulation: 3
    appearance: 4
    perception: 3
    intelligence: 3
    wits: 4
  abilities:
    melee: 5
    athletics: 4
    awareness: 3
    survival: 4
    presence: 4
    occult: 3
    expression: 3
  description: >-
    She still wears the veil, and the rice is still caught in it. The plague reached the temple halfway
    through her wedding hymn, and when a voice offered her the chance to make the singing stop, she said the
    words that she had come to say. She draws her sword from between her own ribs.


    **Use for** the circle's dark mirror, at the head of Ditch Corpses or alone on a road at night.


    **Tactics.** She makes her blade with Rib for a Hilt, and uses A Sip from the Wound to pay for her
    perfect parries with her victim's motes. She goes for singers and speakers first. Wear her down
    together, since one at a time you only feed her.


    *This project's own.*
items:
  - name: Let it all be quiet
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 5, virtue: conviction }
  - name: The man I did not quite marry
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 2, virtue: compassion }
  - from: "@styles/azure-justice-form"
    system: { rank: 3 }
  - "@armoury/great-sword"
  - "@armoury/lamellar"
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - "@second-charms/the-dead-do-not-flinch"
  - "@second-charms/rib-for-a-hilt"
  - "@second-charms/a-sip-from-the-wound"
  - "@second-charms/a-draught-from-the-tomb"
  - "@second-charms/turning-the-reed"
  - "@second-charms/gate-that-does-not-open"
  - "@second-charms/deep-rooted-body"
