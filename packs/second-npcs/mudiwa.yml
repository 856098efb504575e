name: Mudiwa
type: second-exalt
icon: bull-horns
tint: red
system:
  built: true
  kind: enlightened
  concept: Ahlat's governor in Chiaroscuro
  essence: 3
  willpower: { rating: 8 }
  attributes:
    strength: 4
    dexterity: 3
    stamina: 4
    charisma: 4
    manipulation: 3
    appearance: 3
    perception: 3
    intelligence: 3
    wits: 3
  abilities:
    melee: 4
    ranged: 4
    command: 4
    expression: 4
    presence: 4
    bureaucracy: 3
    politics: 3
    occult: 2
    survival: 3
    athletics: 3
    awareness: 3
  wealth: { resources: 4 }
  description: >-
    Ahlat is the Southern god of war and cattle. One of his divine bulls was her parent, and she was born
    part divine. She led the Brides of Ahlat, his army of women, and on retiring became his high priestess
    instead of founding a household: as she sees it, she already has a husband. Enu Kofi, first of his
    priests, has set her over the city of Chiaroscuro.


    **At the table:** incorruptible, soldierly, and easily offended on her god's behalf.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives her no statistics.
    Every other number, Charm and rating here is this project's own.*
items:
  - name: I am Ahlat's wife
    type: principle
    icon: bull
    tint: white
    system: { rating: 5, virtue: conviction }
  - name: Govern as he would wish
    type: principle
    icon: scales
    tint: white
    system: { rating: 4, virtue: temperance }
  - "@principles/never-show-my-back"
  - "@second-charms/voice-like-a-temple-gong"
  - "@second-charms/deep-rooted-body"
  - "@second-charms/still-water-mind"
  - from: "@styles/spirit-charming-supplicant-style"
    system: { rank: 3 }
  - from: "@styles/rainstorm-volley-style"
    system: { rank: 3 }
  - from: "@second-backgrounds/backing"
    system: { rating: 4, detail: The cult of Ahlat }
  - "@armoury/spear"
  - "@armoury/long-bow"
  - "@armoury/buff-jacket"
