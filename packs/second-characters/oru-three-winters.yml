name: Oru Three-Winters
type: second-exalt
icon: barbarian
tint: silver
system:
  howToPlay: >-
    Change your body to fit the job. The buttons under your name make you a wolverine or, for 5 motes, a
    giant who is stronger, quicker and tougher: do that before a fight, and then attack from the Combat tab.
    On the Forms tab, become a hawk to scout or an otter to swim. In the wild, roll Survival.
  built: true
  kind: lunar
  caste: fullMoon
  casteTraits: [strength, dexterity, stamina]
  favoured: [perception, survival, melee]
  concept: Trapper who walked out of the snow
  banner: A wolverine made of moonlit frost
  description: >-
    Oru's village sent him to find the herds, and then stopped waiting. He came home three winters later,
    fat and silver-eyed, with the herds behind him. He has not yet decided whether to forgive anyone.
  attributes:
    strength: 4
    dexterity: 4
    stamina: 4
    charisma: 3
    manipulation: 2
    appearance: 2
    perception: 4
    intelligence: 2
    wits: 3
  abilities:
    melee: 4
    survival: 4
    athletics: 3
    awareness: 3
    subterfuge: 2
    ranged: 2
    presence: 1
  willpower: { rating: 7 }
  wealth: { resources: 1, hoard: 100 }
  forms:
    spirit:
      name: Wolverine
      attributes: { strength: 3, dexterity: 5, stamina: 5 }
    war:
      name: A shaggy giant, low and wide
      mutations:
        shoulders:
          name: Digger's shoulders
          attributes: { strength: 1 }
items:
  - from: "@second-charms/third-shape-awakening"
    system: { origin: native }
  - from: "@second-charms/claws-of-the-waning-light"
    system: { origin: native }
  - from: "@second-charms/hide-of-the-old-boar"
    system: { origin: native }
  - from: "@second-charms/fat-for-the-winter"
    system: { origin: native }
  - from: "@second-charms/nose-to-the-wind"
    system: { origin: native }
  - from: "@second-charms/hare-between-the-hounds"
    system: { origin: discovery }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Dexterity)
    system: { trait: dexterity, origin: discovery }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Strength)
    system: { trait: strength, origin: discovery }
  - from: "@second-charms/second-excellency"
    name: Second Excellency (Perception)
    system: { trait: perception, origin: discovery }
  - from: "@second-charms/third-excellency"
    name: Third Excellency (Stamina)
    system: { trait: stamina, origin: discovery }
  - from: "@second-charms/second-excellency"
    name: Second Excellency (Dexterity)
    system: { trait: dexterity, origin: discovery }
  - from: "@styles/howling-blood-ape-style"
    system: { rank: 3 }
  - from: "@styles/wild-alleycat-style"
    system: { rank: 3 }
  - from: "@styles/greenwoods-skirmisher-style"
    system: { rank: 3 }
  - from: "@styles/toil-and-labour-style"
    system: { rank: 3 }
  - from: "@styles/back-alley-bandage-style"
    system: { rank: 2 }
  - from: "@styles/spirit-charming-supplicant-style"
    system: { rank: 2 }
  - from: "@principles/no-one-goes-hungry-at-my-door"
    system: { flaw: true }
  - "@principles/my-homeland"
  - "@principles/protect-my-family"
  - "@principles/never-show-my-back"
  - "@principles/finish-what-i-begin"
  - "@principles/honour-the-gods-and-ancestors"
  - "@principles/stand-by-my-circle"
  - "@principles/i-have-to-know"
  - from: "@second-backgrounds/mentor"
    system: { rating: 3, detail: The old she-bear of the pass }
  - from: "@second-backgrounds/influence"
    system: { rating: 2, detail: The herding clans }
  - "@armoury/axe"
  - "@armoury/claws"
  - "@armoury/long-bow"
  - "@armoury/buff-jacket"
  - "@second-flaws/every-hand-held-out"
  - "@second-shapes/hawk"
  - "@second-shapes/elk"
  - "@second-shapes/otter"
