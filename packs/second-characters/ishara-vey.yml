name: Ishara Vey
type: second-exalt
icon: swordwoman
system:
  howToPlay: >-
    You are the best sword in the room. Choose a target, and click the Daiklave on the Combat tab. First
    Excellency buys a die for each mote, and Five Strokes of the Bell makes five attacks for 10 motes. Keep
    4 motes back for Gate That Does Not Open, which parries any blow that you see coming. Outside a fight,
    roll Athletics.
  built: true
  kind: solar
  caste: dawn
  casteTraits: [melee, ranged, command]
  favoured: [athletics, survival, awareness]
  concept: Bell-founder who cast her own sword
  banner: A great bell of white fire, swinging without a sound
  description: >-
    Ishara cast temple bells until the foundry was sold, with its workers, and set to making manacles. She
    tipped the order back into the furnace, and the Sun showed her what to pour instead. She has the owner's
    strongbox, a list of his customers, and no plans beyond the end of the list.
  attributes:
    strength: 4
    dexterity: 5
    stamina: 3
    charisma: 3
    manipulation: 2
    appearance: 2
    perception: 3
    intelligence: 3
    wits: 3
  abilities:
    melee: 5
    athletics: 4
    ranged: 2
    command: 2
    survival: 3
    presence: 2
    awareness: 2
  willpower: { rating: 7 }
  wealth: { resources: 2, hoard: 1000 }
items:
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - from: "@second-charms/second-excellency"
    name: Second Excellency (Melee)
    system: { trait: melee }
  - "@second-charms/noon-shadow-cut"
  - "@second-charms/five-strokes-of-the-bell"
  - "@second-charms/turning-the-reed"
  - "@second-charms/gate-that-does-not-open"
  - "@second-charms/light-foot-on-the-stair"
  - "@second-charms/elsewhere-when-it-falls"
  - "@second-charms/deep-rooted-body"
  - "@second-charms/skin-of-fired-clay"
  - "@second-charms/still-water-mind"
  - name: Dawn Bell Sequence
    type: combo
    icon: ringing-bell
    system:
      description: Five blows in one breath, each with the Excellency behind it, and a perfect parry in reserve.
      charms:
        - "@second-charms/five-strokes-of-the-bell"
        - "@second-charms/first-excellency"
        - "@second-charms/gate-that-does-not-open"
  - from: "@styles/mantis-style"
    system: { rank: 3 }
  - from: "@styles/vigilant-guardian-style"
    system: { rank: 3 }
  - from: "@styles/stoic-sentinel-style"
    system: { rank: 3 }
  - from: "@styles/wall-running-gymnast-style"
    system: { rank: 3 }
  - from: "@styles/toil-and-labour-style"
    system: { rank: 2 }
  - from: "@styles/street-scavenger-style"
    system: { rank: 2 }
  - from: "@principles/break-every-chain"
    system: { flaw: true }
  - "@principles/never-show-my-back"
  - "@principles/my-word-is-iron"
  - "@principles/finish-what-i-begin"
  - "@principles/stand-by-my-circle"
  - "@principles/spare-the-beaten"
  - "@principles/my-homeland"
  - "@principles/good-wine-and-company"
  - from: "@second-backgrounds/allies"
    system: { rating: 2, detail: The foundry hands she freed }
  - "@armoury/daiklave"
  - "@armoury/punch"
  - "@armoury/breastplate"
  - "@second-flaws/the-rod-for-their-own-good"
