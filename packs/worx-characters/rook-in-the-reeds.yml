name: Rook-in-the-Reeds
type: worx-exalt
icon: fox-head
tint: silver
items:
  - "@worx-disciplines/exalted"
  - "@worx-disciplines/lunar"
  - "@worx-disciplines/cunning"
  - "@worx-disciplines/freedom"
  - "@worx-disciplines/perfected-lotus"
  - "@worx-disciplines/borrowed-beast"
  - "@worx-armoury/shortbow"
  - "@worx-armoury/dagger"
  - "@worx-armoury/leather-armour"
  - "@worx-shapes/otter"
  - "@worx-shapes/heron"
  - "@worx-shapes/boar"
system:
  howToPlay: >-
    Get in where you should not be. Stealth is your best roll, at eight dice, and Lie gets you out again.
    The diamond beside each is an excellency die: arm it for 1 mote, and choose its face after the roll, so
    that you are sure of a set. Become an otter, a heron or a boar on the Shapes tab. In a fight, keep away
    and use the shortbow.
  kind: lunar
  caste: changingMoon
  concept: Eel poacher with nine faces
  anima: Moonlight on moving water, and something sleek turning just beneath it.
  passions:
    mission: Give the drowned villages their land back
    duty: Never steal from anyone who works with their hands
    craving: Getting away with it
  problems:
    bailiff:
      text: A bailiff knows him by his laugh
  description: >-
    A dam put Rook's village under twenty feet of water, and he went on fishing in its streets. When the
    bailiffs held him under for it, Luna lent him an otter's lungs. He has come to Nexus to find out who
    signed the order.


    He is our own example of a Lunar made with 1,500 XP.
  built: true
  essence: 2
  motes:
    value: 20
  stats:
    body: 3
    coordination: 4
    sense: 3
    knowledge: 2
    command: 1
    charm: 3
  skills:
    fight: { skill: fight, rating: 3, excellency: { lunar: 1 } }
    athletics: { skill: athletics, rating: 3 }
    dodge: { skill: dodge, rating: 3, excellency: { lunar: 1 } }
    stealth: { skill: stealth, rating: 4, excellency: { lunar: 1 } }
    awareness: { skill: awareness, rating: 3 }
    empathy: { skill: empathy, rating: 1 }
    intuition: { skill: intuition, rating: 1 }
    integrity: { skill: integrity, rating: 1 }
    jest: { skill: jest, rating: 2 }
    lie: { skill: lie, rating: 3, excellency: { lunar: 1 } }
    larceny: { skill: expert, topic: Larceny, rating: 2 }
  primaryVirtue: cunning
  paths:
    exalted: { ranks: 3 }
    lunar: { ranks: 3 }
    cunning: { ranks: 3 }
    freedom: { ranks: 2 }
    lotus: { ranks: 1 }
    borrowedBeast: { ranks: 3 }
  ledger:
    start: { kind: start, amount: 1500 }
    essence_2: { trait: essence, rating: 2, reason: Essence, kind: purchase, amount: -100 }
    stat_body_2: { trait: stat_body, rating: 2, reason: Body, kind: purchase, amount: -50 }
    stat_body_3: { trait: stat_body, rating: 3, reason: Body, kind: purchase, amount: -50 }
    stat_coordination_2:
      { trait: stat_coordination, rating: 2, reason: Coordination, kind: purchase, amount: -50 }
    stat_coordination_3:
      { trait: stat_coordination, rating: 3, reason: Coordination, kind: purchase, amount: -50 }
    stat_coordination_4:
      { trait: stat_coordination, rating: 4, reason: Coordination, kind: purchase, amount: -50 }
    stat_sense_2: { trait: stat_sense, rating: 2, reason: Sense, kind: purchase, amount: -50 }
    stat_sense_3: { trait: stat_sense, rating: 3, reason: Sense, kind: purchase, amount: -50 }
    stat_knowledge_2: { trait: stat_knowledge, rating: 2, reason: Knowledge, kind: purchase, amount: -50 }
    stat_charm_2: { trait: stat_charm, rating: 2, reason: Charm, kind: purchase, amount: -50 }
    stat_charm_3: { trait: stat_charm, rating: 3, reason: Charm, kind: purchase, amount: -50 }
    skill_fight_1: { trait: skill_fight, rating: 1, reason: Fight, kind: purchase, amount: -10 }
    skill_fight_2: { trait: skill_fight, rating: 2, reason: Fight, kind: purchase, amount: -10 }
    skill_fight_3: { trait: skill_fight, rating: 3, reason: Fight, kind: purchase, amount: -10 }
    skill_athletics_1: { trait: skill_athletics, rating: 1, reason: Athletics, kind: purchase, amount: -10 }
    skill_athletics_2: { trait: skill_athletics, rating: 2, reason: Athletics, kind: purchase, amount: -10 }
    skill_athletics_3: { trait: skill_athletics, rating: 3, reason: Athletics, kind: purchase, amount: -10 }
    skill_dodge_1: { trait: skill_dodge, rating: 1, reason: Dodge, kind: purchase, amount: -10 }
    skill_dodge_2: { trait: skill_dodge, rating: 2, reason: Dodge, kind: purchase, amount: -10 }
    skill_dodge_3: { trait: skill_dodge, rating: 3, reason: Dodge, kind: purchase, amount: -10 }
    skill_stealth_1: { trait: skill_stealth, rating: 1, reason: Stealth, kind: purchase, amount: -10 }
    skill_stealth_2: { trait: skill_stealth, rating: 2, reason: Stealth, kind: purchase, amount: -10 }
    skill_stealth_3: { trait: skill_stealth, rating: 3, reason: Stealth, kind: purchase, amount: -10 }
    skill_stealth_4: { trait: skill_stealth, rating: 4, reason: Stealth, kind: purchase, amount: -10 }
    skill_awareness_1: { trait: skill_awareness, rating: 1, reason: Awareness, kind: purchase, amount: -10 }
    skill_awareness_2: { trait: skill_awareness, rating: 2, reason: Awareness, kind: purchase, amount: -10 }
    skill_awareness_3: { trait: skill_awareness, rating: 3, reason: Awareness, kind: purchase, amount: -10 }
    skill_empathy_1: { trait: skill_empathy, rating: 1, reason: Empathy, kind: purchase, amount: -10 }
    skill_intuition_1: { trait: skill_intuition, rating: 1, reason: Intuition, kind: purchase, amount: -10 }
    skill_integrity_1: { trait: skill_integrity, rating: 1, reason: Integrity, kind: purchase, amount: -10 }
    skill_jest_1: { trait: skill_jest, rating: 1, reason: Jest, kind: purchase, amount: -10 }
    skill_jest_2: { trait: skill_jest, rating: 2, reason: Jest, kind: purchase, amount: -10 }
    skill_lie_1: { trait: skill_lie, rating: 1, reason: Lie, kind: purchase, amount: -10 }
    skill_lie_2: { trait: skill_lie, rating: 2, reason: Lie, kind: purchase, amount: -10 }
    skill_lie_3: { trait: skill_lie, rating: 3, reason: Lie, kind: purchase, amount: -10 }
    skill_larceny_1:
      { trait: skill_larceny, rating: 1, reason: "Expert: Larceny", kind: purchase, amount: -10 }
    skill_larceny_2:
      { trait: skill_larceny, rating: 2, reason: "Expert: Larceny", kind: purchase, amount: -10 }
    path_exalted_1: { trait: path_exalted, rating: 1, reason: Exalted Path, kind: purchase, amount: -10 }
    path_exalted_2: { trait: path_exalted, rating: 2, reason: Exalted Path, kind: purchase, amount: -20 }
    path_exalted_3: { trait: path_exalted, rating: 3, reason: Exalted Path, kind: purchase, amount: -30 }
    path_lunar_1: { trait: path_lunar, rating: 1, reason: Lunar Path, kind: purchase, amount: -10 }
    path_lunar_2: { trait: path_lunar, rating: 2, reason: Lunar Path, kind: purchase, amount: -20 }
    path_lunar_3: { trait: path_lunar, rating: 3, reason: Lunar Path, kind: purchase, amount: -30 }
    path_cunning_1: { trait: path_cunning, rating: 1, reason: Cunning, kind: purchase, amount: -10 }
    path_cunning_2: { trait: path_cunning, rating: 2, reason: Cunning, kind: purchase, amount: -20 }
    path_cunning_3: { trait: path_cunning, rating: 3, reason: Cunning, kind: purchase, amount: -30 }
    path_freedom_1: { trait: path_freedom, rating: 1, reason: Freedom, kind: purchase, amount: -10 }
    path_freedom_2: { trait: path_freedom, rating: 2, reason: Freedom, kind: purchase, amount: -20 }
    path_lotus_1: { trait: path_lotus, rating: 1, reason: The Perfected Lotus, kind: purchase, amount: -10 }
    path_borrowedBeast_1:
      { trait: path_borrowedBeast, rating: 1, reason: The Borrowed Beast, kind: purchase, amount: -10 }
    path_borrowedBeast_2:
      { trait: path_borrowedBeast, rating: 2, reason: The Borrowed Beast, kind: purchase, amount: -20 }
    path_borrowedBeast_3:
      { trait: path_borrowedBeast, rating: 3, reason: The Borrowed Beast, kind: purchase, amount: -30 }
    excellency_lunar_fight_1:
      { trait: excellency_lunar_fight, rating: 1, reason: Fight (Lunar dice), kind: purchase, amount: -60 }
    excellency_lunar_stealth_1:
      {
        trait: excellency_lunar_stealth,
        rating: 1,
        reason: Stealth (Lunar dice),
        kind: purchase,
        amount: -60,
      }
    excellency_lunar_dodge_1:
      { trait: excellency_lunar_dodge, rating: 1, reason: Dodge (Lunar dice), kind: purchase, amount: -60 }
    excellency_lunar_lie_1:
      { trait: excellency_lunar_lie, rating: 1, reason: Lie (Lunar dice), kind: purchase, amount: -60 }
