name: Ysane of the Ninth Ford
type: worx-exalt
icon: woman-elf-face
items:
  - "@worx-disciplines/exalted"
  - "@worx-disciplines/solar"
  - "@worx-disciplines/celestial"
  - "@worx-disciplines/valor"
  - "@worx-disciplines/compassion"
  - "@worx-disciplines/perfected-lotus"
  - "@worx-disciplines/ferryman-pole"
  - "@worx-disciplines/ox-body"
  - "@worx-schools/salinan"
  - "@worx-armoury/long-spear"
  - "@worx-armoury/leather-armour"
  - "@worx-spells/hail-of-green-glass"
system:
  howToPlay: >-
    Hold the line. On the Combat tab, attack with the long spear, and take Parry as a second action when a
    foe can reach you. The diamonds beside Fight are excellency dice: each costs 1 mote in the tray and
    copies your highest die, which makes a set. For a crowd, cast Hail of Green Glass from the Magic tab.
  kind: solar
  caste: dawn
  concept: Toll-keeper who held the crossing
  anima: A river of white gold, with a lone figure standing midstream.
  passions:
    mission: Put an end to the slave barges on the Yanaze
    duty: Nobody is left on the bank at nightfall
    craving: A fight worth telling about
  problems:
    guild:
      text: The Guild has put a price on her
  description: >-
    Ysane took the tolls at the Ninth Ford until the night that forty runaways reached it, an hour ahead of
    their owners. She held the ford with a boat pole, and the sun rose early. The river has been teaching her
    sorcery ever since.


    She is our own example of a Solar made with 1,500 XP.
  built: true
  essence: 2
  motes:
    value: 20
  stats:
    body: 3
    coordination: 3
    sense: 2
    knowledge: 2
    command: 2
    charm: 1
  skills:
    fight: { skill: fight, rating: 4, excellency: { solar: 2 } }
    parry: { skill: parry, rating: 3, excellency: { solar: 1 } }
    athletics: { skill: athletics, rating: 2 }
    vigor: { skill: vigor, rating: 2 }
    dodge: { skill: dodge, rating: 2 }
    awareness: { skill: awareness, rating: 2 }
    lore: { skill: lore, rating: 2 }
    tactics: { skill: tactics, rating: 1 }
    inspire: { skill: inspire, rating: 2 }
    integrity: { skill: integrity, rating: 2 }
    intimidate: { skill: intimidate, rating: 1 }
    ferrying: { skill: expert, topic: Ferrying, rating: 2 }
  primaryVirtue: valor
  paths:
    exalted: { ranks: 3 }
    solar: { ranks: 3 }
    celestial: { ranks: 4 }
    valor: { ranks: 3 }
    compassion: { ranks: 2 }
    lotus: { ranks: 3 }
    ferrymanPole: { ranks: 2 }
    oxBody: { ranks: 2 }
    salinan: { ranks: 3, initiated: 3 }
  ledger:
    start: { kind: start, amount: 1500 }
    essence_2: { trait: essence, rating: 2, reason: Essence, kind: purchase, amount: -100 }
    stat_body_2: { trait: stat_body, rating: 2, reason: Body, kind: purchase, amount: -50 }
    stat_body_3: { trait: stat_body, rating: 3, reason: Body, kind: purchase, amount: -50 }
    stat_coordination_2:
      { trait: stat_coordination, rating: 2, reason: Coordination, kind: purchase, amount: -50 }
    stat_coordination_3:
      { trait: stat_coordination, rating: 3, reason: Coordination, kind: purchase, amount: -50 }
    stat_sense_2: { trait: stat_sense, rating: 2, reason: Sense, kind: purchase, amount: -50 }
    stat_knowledge_2: { trait: stat_knowledge, rating: 2, reason: Knowledge, kind: purchase, amount: -50 }
    stat_command_2: { trait: stat_command, rating: 2, reason: Command, kind: purchase, amount: -50 }
    skill_fight_1: { trait: skill_fight, rating: 1, reason: Fight, kind: purchase, amount: -10 }
    skill_fight_2: { trait: skill_fight, rating: 2, reason: Fight, kind: purchase, amount: -10 }
    skill_fight_3: { trait: skill_fight, rating: 3, reason: Fight, kind: purchase, amount: -10 }
    skill_fight_4: { trait: skill_fight, rating: 4, reason: Fight, kind: purchase, amount: -10 }
    skill_parry_1: { trait: skill_parry, rating: 1, reason: Parry, kind: purchase, amount: -10 }
    skill_parry_2: { trait: skill_parry, rating: 2, reason: Parry, kind: purchase, amount: -10 }
    skill_parry_3: { trait: skill_parry, rating: 3, reason: Parry, kind: purchase, amount: -10 }
    skill_athletics_1: { trait: skill_athletics, rating: 1, reason: Athletics, kind: purchase, amount: -10 }
    skill_athletics_2: { trait: skill_athletics, rating: 2, reason: Athletics, kind: purchase, amount: -10 }
    skill_vigor_1: { trait: skill_vigor, rating: 1, reason: Vigor, kind: purchase, amount: -10 }
    skill_vigor_2: { trait: skill_vigor, rating: 2, reason: Vigor, kind: purchase, amount: -10 }
    skill_dodge_1: { trait: skill_dodge, rating: 1, reason: Dodge, kind: purchase, amount: -10 }
    skill_dodge_2: { trait: skill_dodge, rating: 2, reason: Dodge, kind: purchase, amount: -10 }
    skill_awareness_1: { trait: skill_awareness, rating: 1, reason: Awareness, kind: purchase, amount: -10 }
    skill_awareness_2: { trait: skill_awareness, rating: 2, reason: Awareness, kind: purchase, amount: -10 }
    skill_lore_1: { trait: skill_lore, rating: 1, reason: Lore, kind: purchase, amount: -10 }
    skill_lore_2: { trait: skill_lore, rating: 2, reason: Lore, kind: purchase, amount: -10 }
    skill_tactics_1: { trait: skill_tactics, rating: 1, reason: Tactics, kind: purchase, amount: -10 }
    skill_inspire_1: { trait: skill_inspire, rating: 1, reason: Inspire, kind: purchase, amount: -10 }
    skill_inspire_2: { trait: skill_inspire, rating: 2, reason: Inspire, kind: purchase, amount: -10 }
    skill_integrity_1: { trait: skill_integrity, rating: 1, reason: Integrity, kind: purchase, amount: -10 }
    skill_integrity_2: { trait: skill_integrity, rating: 2, reason: Integrity, kind: purchase, amount: -10 }
    skill_intimidate_1:
      { trait: skill_intimidate, rating: 1, reason: Intimidate, kind: purchase, amount: -10 }
    skill_ferrying_1:
      { trait: skill_ferrying, rating: 1, reason: "Expert: Ferrying", kind: purchase, amount: -10 }
    skill_ferrying_2:
      { trait: skill_ferrying, rating: 2, reason: "Expert: Ferrying", kind: purchase, amount: -10 }
    path_exalted_1: { trait: path_exalted, rating: 1, reason: Exalted Path, kind: purchase, amount: -10 }
    path_exalted_2: { trait: path_exalted, rating: 2, reason: Exalted Path, kind: purchase, amount: -20 }
    path_exalted_3: { trait: path_exalted, rating: 3, reason: Exalted Path, kind: purchase, amount: -30 }
    path_solar_1: { trait: path_solar, rating: 1, reason: Solar Path, kind: purchase, amount: -10 }
    path_solar_2: { trait: path_solar, rating: 2, reason: Solar Path, kind: purchase, amount: -20 }
    path_solar_3: { trait: path_solar, rating: 3, reason: Solar Path, kind: purchase, amount: -30 }
    path_celestial_1:
      { trait: path_celestial, rating: 1, reason: Celestial Path, kind: purchase, amount: -10 }
    path_celestial_2:
      { trait: path_celestial, rating: 2, reason: Celestial Path, kind: purchase, amount: -20 }
    path_celestial_3:
      { trait: path_celestial, rating: 3, reason: Celestial Path, kind: purchase, amount: -30 }
    path_celestial_4:
      { trait: path_celestial, rating: 4, reason: Celestial Path, kind: purchase, amount: -40 }
    path_valor_1: { trait: path_valor, rating: 1, reason: Valor, kind: purchase, amount: -10 }
    path_valor_2: { trait: path_valor, rating: 2, reason: Valor, kind: purchase, amount: -20 }
    path_valor_3: { trait: path_valor, rating: 3, reason: Valor, kind: purchase, amount: -30 }
    path_compassion_1: { trait: path_compassion, rating: 1, reason: Compassion, kind: purchase, amount: -10 }
    path_compassion_2: { trait: path_compassion, rating: 2, reason: Compassion, kind: purchase, amount: -20 }
    path_lotus_1: { trait: path_lotus, rating: 1, reason: The Perfected Lotus, kind: purchase, amount: -10 }
    path_lotus_2: { trait: path_lotus, rating: 2, reason: The Perfected Lotus, kind: purchase, amount: -20 }
    path_lotus_3: { trait: path_lotus, rating: 3, reason: The Perfected Lotus, kind: purchase, amount: -30 }
    path_ferrymanPole_1:
      { trait: path_ferrymanPole, rating: 1, reason: Ferryman's Pole Style, kind: purchase, amount: -10 }
    path_ferrymanPole_2:
      { trait: path_ferrymanPole, rating: 2, reason: Ferryman's Pole Style, kind: purchase, amount: -20 }
    path_oxBody_1: { trait: path_oxBody, rating: 1, reason: Ox-Body Path, kind: purchase, amount: -10 }
    path_oxBody_2: { trait: path_oxBody, rating: 2, reason: Ox-Body Path, kind: purchase, amount: -20 }
    path_salinan_1: { trait: path_salinan, rating: 1, reason: Salinan School, kind: purchase, amount: -10 }
    path_salinan_2: { trait: path_salinan, rating: 2, reason: Salinan School, kind: purchase, amount: -20 }
    path_salinan_3: { trait: path_salinan, rating: 3, reason: Salinan School, kind: purchase, amount: -30 }
    excellency_solar_fight_1:
      { trait: excellency_solar_fight, rating: 1, reason: Fight (Solar dice), kind: purchase, amount: -60 }
    excellency_solar_fight_2:
      { trait: excellency_solar_fight, rating: 2, reason: Fight (Solar dice), kind: purchase, amount: -60 }
    excellency_solar_parry_1:
      { trait: excellency_solar_parry, rating: 1, reason: Parry (Solar dice), kind: purchase, amount: -60 }
