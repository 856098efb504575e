name: Peleps Tamsa
type: worx-exalt
icon: big-wave
tint: black
items:
  - "@worx-disciplines/exalted"
  - "@worx-disciplines/terrestrial"
  - "@worx-disciplines/order"
  - "@worx-disciplines/conviction"
  - "@worx-disciplines/perfected-lotus"
  - "@worx-disciplines/tide-returns"
  - "@worx-schools/devonian"
  - "@worx-advantages/status"
  - "@worx-armoury/broadsword"
  - "@worx-armoury/breastplate"
  - "@worx-spells/heron-step-causeway"
  - "@worx-spells/salt-threshold"
system:
  howToPlay: >-
    You are the scholar and the planner. Roll Lore or Waterworks, at eight dice, to know how a thing works
    and where it will fail. In a fight, attack with the broadsword and Parry. The diamonds beside a skill
    are excellency dice: each costs 1 mote in the tray, and widens a set that you have rolled. Your spells
    are on the Magic tab.
  kind: terrestrial
  caste: water
  concept: Disgraced inspector of sea walls
  anima: A black swell that climbs behind her and never breaks.
  passions:
    mission: Be proved right about the Tanners' Wall
    duty: A report says what is so
    craving: A problem that nobody else could solve
  problems:
    recalled:
      text: Her House has ordered her home, twice
  description: >-
    Tamsa wrote that an admiral's new harbour would not last the winter, and was posted abroad the day after
    it fell down. She knows what her companions are. She has decided to report them as soon as the rains are
    over.


    She is our own example of a Terrestrial made with 1,500 XP.
  built: true
  essence: 2
  motes:
    value: 20
  stats:
    body: 3
    coordination: 2
    sense: 2
    knowledge: 4
    command: 3
    charm: 1
  skills:
    fight: { skill: fight, rating: 3, excellency: { terrestrial: 2 } }
    parry: { skill: parry, rating: 3, excellency: { terrestrial: 2 } }
    vigor: { skill: vigor, rating: 1 }
    awareness: { skill: awareness, rating: 1 }
    scrutinize: { skill: scrutinize, rating: 3 }
    lore: { skill: lore, rating: 4, excellency: { terrestrial: 2 } }
    medicine: { skill: medicine, rating: 2 }
    tactics: { skill: tactics, rating: 3, excellency: { terrestrial: 1 } }
    inspire: { skill: inspire, rating: 2 }
    integrity: { skill: integrity, rating: 2 }
    waterworks: { skill: student, topic: Waterworks, rating: 4 }
  primaryVirtue: order
  paths:
    exalted: { ranks: 2 }
    terrestrial: { ranks: 5 }
    order: { ranks: 3 }
    conviction: { ranks: 2 }
    lotus: { ranks: 1 }
    tideReturns: { ranks: 3 }
    devonian: { ranks: 3, initiated: 3 }
    status: { ranks: 1 }
  ledger:
    start: { kind: start, amount: 1500 }
    essence_2: { trait: essence, rating: 2, reason: Essence, kind: purchase, amount: -100 }
    stat_body_2: { trait: stat_body, rating: 2, reason: Body, kind: purchase, amount: -50 }
    stat_body_3: { trait: stat_body, rating: 3, reason: Body, kind: purchase, amount: -50 }
    stat_coordination_2:
      { trait: stat_coordination, rating: 2, reason: Coordination, kind: purchase, amount: -50 }
    stat_sense_2: { trait: stat_sense, rating: 2, reason: Sense, kind: purchase, amount: -50 }
    stat_knowledge_2: { trait: stat_knowledge, rating: 2, reason: Knowledge, kind: purchase, amount: -50 }
    stat_knowledge_3: { trait: stat_knowledge, rating: 3, reason: Knowledge, kind: purchase, amount: -50 }
    stat_knowledge_4: { trait: stat_knowledge, rating: 4, reason: Knowledge, kind: purchase, amount: -50 }
    stat_command_2: { trait: stat_command, rating: 2, reason: Command, kind: purchase, amount: -50 }
    stat_command_3: { trait: stat_command, rating: 3, reason: Command, kind: purchase, amount: -50 }
    skill_fight_1: { trait: skill_fight, rating: 1, reason: Fight, kind: purchase, amount: -10 }
    skill_fight_2: { trait: skill_fight, rating: 2, reason: Fight, kind: purchase, amount: -10 }
    skill_fight_3: { trait: skill_fight, rating: 3, reason: Fight, kind: purchase, amount: -10 }
    skill_parry_1: { trait: skill_parry, rating: 1, reason: Parry, kind: purchase, amount: -10 }
    skill_parry_2: { trait: skill_parry, rating: 2, reason: Parry, kind: purchase, amount: -10 }
    skill_parry_3: { trait: skill_parry, rating: 3, reason: Parry, kind: purchase, amount: -10 }
    skill_vigor_1: { trait: skill_vigor, rating: 1, reason: Vigor, kind: purchase, amount: -10 }
    skill_awareness_1: { trait: skill_awareness, rating: 1, reason: Awareness, kind: purchase, amount: -10 }
    skill_scrutinize_1:
      { trait: skill_scrutinize, rating: 1, reason: Scrutinize, kind: purchase, amount: -10 }
    skill_scrutinize_2:
      { trait: skill_scrutinize, rating: 2, reason: Scrutinize, kind: purchase, amount: -10 }
    skill_scrutinize_3:
      { trait: skill_scrutinize, rating: 3, reason: Scrutinize, kind: purchase, amount: -10 }
    skill_lore_1: { trait: skill_lore, rating: 1, reason: Lore, kind: purchase, amount: -10 }
    skill_lore_2: { trait: skill_lore, rating: 2, reason: Lore, kind: purchase, amount: -10 }
    skill_lore_3: { trait: skill_lore, rating: 3, reason: Lore, kind: purchase, amount: -10 }
    skill_lore_4: { trait: skill_lore, rating: 4, reason: Lore, kind: purchase, amount: -10 }
    skill_medicine_1: { trait: skill_medicine, rating: 1, reason: Medicine, kind: purchase, amount: -10 }
    skill_medicine_2: { trait: skill_medicine, rating: 2, reason: Medicine, kind: purchase, amount: -10 }
    skill_tactics_1: { trait: skill_tactics, rating: 1, reason: Tactics, kind: purchase, amount: -10 }
    skill_tactics_2: { trait: skill_tactics, rating: 2, reason: Tactics, kind: purchase, amount: -10 }
    skill_tactics_3: { trait: skill_tactics, rating: 3, reason: Tactics, kind: purchase, amount: -10 }
    skill_inspire_1: { trait: skill_inspire, rating: 1, reason: Inspire, kind: purchase, amount: -10 }
    skill_inspire_2: { trait: skill_inspire, rating: 2, reason: Inspire, kind: purchase, amount: -10 }
    skill_integrity_1: { trait: skill_integrity, rating: 1, reason: Integrity, kind: purchase, amount: -10 }
    skill_integrity_2: { trait: skill_integrity, rating: 2, reason: Integrity, kind: purchase, amount: -10 }
    skill_waterworks_1:
      { trait: skill_waterworks, rating: 1, reason: "Student: Waterworks", kind: purchase, amount: -10 }
    skill_waterworks_2:
      { trait: skill_waterworks, rating: 2, reason: "Student: Waterworks", kind: purchase, amount: -10 }
    skill_waterworks_3:
      { trait: skill_waterworks, rating: 3, reason: "Student: Waterworks", kind: purchase, amount: -10 }
    skill_waterworks_4:
      { trait: skill_waterworks, rating: 4, reason: "Student: Waterworks", kind: purchase, amount: -10 }
    path_exalted_1: { trait: path_exalted, rating: 1, reason: Exalted Path, kind: purchase, amount: -10 }
    path_exalted_2: { trait: path_exalted, rating: 2, reason: Exalted Path, kind: purchase, amount: -20 }
    path_terrestrial_1:
      { trait: path_terrestrial, rating: 1, reason: Terrestrial Path, kind: purchase, amount: -10 }
    path_terrestrial_2:
      { trait: path_terrestrial, rating: 2, reason: Terrestrial Path, kind: purchase, amount: -20 }
    path_terrestrial_3:
      { trait: path_terrestrial, rating: 3, reason: Terrestrial Path, kind: purchase, amount: -30 }
    path_terrestrial_4:
      { trait: path_terrestrial, rating: 4, reason: Terrestrial Path, kind: purchase, amount: -40 }
    path_terrestrial_5:
      { trait: path_terrestrial, rating: 5, reason: Terrestrial Path, kind: purchase, amount: -50 }
    path_order_1: { trait: path_order, rating: 1, reason: Order, kind: purchase, amount: -10 }
    path_order_2: { trait: path_order, rating: 2, reason: Order, kind: purchase, amount: -20 }
    path_order_3: { trait: path_order, rating: 3, reason: Order, kind: purchase, amount: -30 }
    path_conviction_1: { trait: path_conviction, rating: 1, reason: Conviction, kind: purchase, amount: -10 }
    path_conviction_2: { trait: path_conviction, rating: 2, reason: Conviction, kind: purchase, amount: -20 }
    path_lotus_1: { trait: path_lotus, rating: 1, reason: The Perfected Lotus, kind: purchase, amount: -10 }
    path_tideReturns_1:
      { trait: path_tideReturns, rating: 1, reason: The Tide Returns, kind: purchase, amount: -10 }
    path_tideReturns_2:
      { trait: path_tideReturns, rating: 2, reason: The Tide Returns, kind: purchase, amount: -20 }
    path_tideReturns_3:
      { trait: path_tideReturns, rating: 3, reason: The Tide Returns, kind: purchase, amount: -30 }
    path_devonian_1: { trait: path_devonian, rating: 1, reason: Devonian School, kind: purchase, amount: -10 }
    path_devonian_2: { trait: path_devonian, rating: 2, reason: Devonian School, kind: purchase, amount: -20 }
    path_devonian_3: { trait: path_devonian, rating: 3, reason: Devonian School, kind: purchase, amount: -30 }
    path_status_1: { trait: path_status, rating: 1, reason: Status, kind: purchase, amount: -10 }
    excellency_terrestrial_fight_1:
      {
        trait: excellency_terrestrial_fight,
        rating: 1,
        reason: Fight (Terrestrial dice),
        kind: purchase,
        amount: -20,
      }
    excellency_terrestrial_fight_2:
      {
        trait: excellency_terrestrial_fight,
        rating: 2,
        reason: Fight (Terrestrial dice),
        kind: purchase,
        amount: -20,
      }
    excellency_terrestrial_parry_1:
      {
        trait: excellency_terrestrial_parry,
        rating: 1,
        reason: Parry (Terrestrial dice),
        kind: purchase,
        amount: -20,
      }
    excellency_terrestrial_parry_2:
      {
        trait: excellency_terrestrial_parry,
        rating: 2,
        reason: Parry (Terrestrial dice),
        kind: purchase,
        amount: -20,
      }
    excellency_terrestrial_lore_1:
      {
        trait: excellency_terrestrial_lore,
        rating: 1,
        reason: Lore (Terrestrial dice),
        kind: purchase,
        amount: -20,
      }
    excellency_terrestrial_lore_2:
      {
        trait: excellency_terrestrial_lore,
        rating: 2,
        reason: Lore (Terrestrial dice),
        kind: purchase,
        amount: -20,
      }
    excellency_terrestrial_tactics_1:
      {
        trait: excellency_terrestrial_tactics,
        rating: 1,
        reason: Tactics (Terrestrial dice),
        kind: purchase,
        amount: -20,
      }
