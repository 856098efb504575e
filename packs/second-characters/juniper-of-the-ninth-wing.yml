name: Juniper of the Ninth Wing
type: second-exalt
icon: bowman
tint: green
system:
  howToPlay: >-
    Scout ahead with Awareness and Survival, and fight from far away. Choose a target, and click the Long
    Bow on the Combat tab. Your First Excellency buys two dice for each mote, and Flight of Starlings shoots
    three times in one action. You have fewer motes than a Solar, so save that for a foe who matters.
  built: true
  kind: terrestrial
  caste: wood
  casteTraits: [expression, ranged, travel]
  favoured: [athletics, awareness, survival]
  concept: Legion scout who found the Anathema, and stayed
  banner: A thicket of thorn that flowers where it is cut
  description: >-
    Juniper was sent ahead of the Wyld Hunt to find three monsters. He found them carrying children through
    the snow, watched for a day and a night, and went back to report that the trail led south. His officers
    will have reached the sea by now.
  essence: 3
  attributes:
    strength: 3
    dexterity: 5
    stamina: 3
    charisma: 3
    manipulation: 2
    appearance: 2
    perception: 4
    intelligence: 2
    wits: 3
  abilities:
    ranged: 5
    athletics: 3
    awareness: 3
    survival: 3
    travel: 2
    melee: 2
    subterfuge: 2
    expression: 1
  willpower: { rating: 7 }
  wealth: { resources: 2 }
items:
  - from: "@second-charms/first-excellency"
    name: First Excellency (Ranged)
    system: { trait: ranged }
  - from: "@second-charms/third-excellency"
    name: Third Excellency (Ranged)
    system: { trait: ranged }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Athletics)
    system: { trait: athletics }
  - "@second-charms/arrow-finds-the-gap"
  - "@second-charms/flight-of-starlings"
  - "@second-charms/the-shaft-already-loosed"
  - "@second-charms/light-foot-on-the-stair"
  - "@second-charms/listening-to-the-dust"
  - "@second-charms/deep-rooted-body"
  - "@second-charms/skin-of-fired-clay"
  - from: "@styles/hawk-eyed-sniper-style"
    system: { rank: 3 }
  - from: "@styles/greenwoods-skirmisher-style"
    system: { rank: 3 }
  - from: "@styles/rainstorm-volley-style"
    system: { rank: 3 }
  - from: "@styles/wall-running-gymnast-style"
    system: { rank: 3 }
  - from: "@styles/vigilant-guardian-style"
    system: { rank: 2 }
  - from: "@styles/back-alley-bandage-style"
    system: { rank: 2 }
  - from: "@principles/spare-the-beaten"
    system: { flaw: true }
  - "@principles/protect-my-family"
  - "@principles/my-homeland"
  - "@principles/honour-the-gods-and-ancestors"
  - "@principles/stand-by-my-circle"
  - "@principles/never-show-my-back"
  - "@principles/outdo-my-rival"
  - "@principles/good-wine-and-company"
  - from: "@second-backgrounds/familiar"
    system: { rating: 3, detail: A goshawk called Sergeant }
  - from: "@second-backgrounds/contacts"
    system: { rating: 2, detail: Quartermasters of the Ninth }
  - "@armoury/long-bow"
  - "@armoury/straight-sword"
  - "@armoury/buff-jacket"
  - "@second-flaws/watch-this"
