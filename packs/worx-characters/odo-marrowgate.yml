name: Odo Marrowgate
type: worx-exalt
icon: spy
tint: brass
items:
  - "@worx-disciplines/mortal"
  - "@worx-disciplines/cunning"
  - "@worx-disciplines/succor"
  - "@worx-disciplines/perfected-lotus"
  - "@worx-disciplines/tally-of-ashes"
  - "@worx-advantages/secret"
  - "@worx-armoury/dagger"
system:
  howToPlay: >-
    You are a mortal among Exalts, so be the one who finds things out. Scrutinize is your best roll, at
    seven dice, and the Tally of Ashes has chips that help it with ruins, records and frauds. Lie when you
    are cornered. You have no motes and no armour: in a fight, Dodge, and keep someone larger in front of
    you.
  kind: mortal
  concept: Cinder Clerk of Nexus
  passions:
    mission: Prove who burned the Glassmakers' Quarter
    duty: Give a true count to anyone who pays
    craving: The last word
  problems:
    cough:
      text: A cough that gives him away
  description: >-
    Odo has sifted the ashes of two hundred warehouses, and found the same lamp oil in nine of them. He cannot
    outfight the people who own it, so he has attached himself to someone who can.


    He is our own example of a mortal made with 850 XP.
  built: true
  essence: 1
  stats:
    body: 2
    coordination: 2
    sense: 3
    knowledge: 3
    command: 1
    charm: 2
  skills:
    fight: { skill: fight, rating: 2 }
    dodge: { skill: dodge, rating: 3 }
    stealth: { skill: stealth, rating: 2 }
    awareness: { skill: awareness, rating: 2 }
    scrutinize: { skill: scrutinize, rating: 4 }
    empathy: { skill: empathy, rating: 2 }
    medicine: { skill: medicine, rating: 1 }
    haggle: { skill: haggle, rating: 2 }
    lie: { skill: lie, rating: 3 }
    bookkeeping: { skill: student, topic: Bookkeeping, rating: 3 }
  primaryVirtue: cunning
  paths:
    mortal: { ranks: 2 }
    cunning: { ranks: 2 }
    succor: { ranks: 1 }
    lotus: { ranks: 1 }
    tallyOfAshes: { ranks: 3 }
    secret: { ranks: 1 }
  ledger:
    start: { kind: start, amount: 850 }
    stat_body_2: { trait: stat_body, rating: 2, reason: Body, kind: purchase, amount: -50 }
    stat_coordination_2:
      { trait: stat_coordination, rating: 2, reason: Coordination, kind: purchase, amount: -50 }
    stat_sense_2: { trait: stat_sense, rating: 2, reason: Sense, kind: purchase, amount: -50 }
    stat_sense_3: { trait: stat_sense, rating: 3, reason: Sense, kind: purchase, amount: -50 }
    stat_knowledge_2: { trait: stat_knowledge, rating: 2, reason: Knowledge, kind: purchase, amount: -50 }
    stat_knowledge_3: { trait: stat_knowledge, rating: 3, reason: Knowledge, kind: purchase, amount: -50 }
    stat_charm_2: { trait: stat_charm, rating: 2, reason: Charm, kind: purchase, amount: -50 }
    skill_fight_1: { trait: skill_fight, rating: 1, reason: Fight, kind: purchase, amount: -10 }
    skill_fight_2: { trait: skill_fight, rating: 2, reason: Fight, kind: purchase, amount: -10 }
    skill_dodge_1: { trait: skill_dodge, rating: 1, reason: Dodge, kind: purchase, amount: -10 }
    skill_dodge_2: { trait: skill_dodge, rating: 2, reason: Dodge, kind: purchase, amount: -10 }
    skill_dodge_3: { trait: skill_dodge, rating: 3, reason: Dodge, kind: purchase, amount: -10 }
    skill_stealth_1: { trait: skill_stealth, rating: 1, reason: Stealth, kind: purchase, amount: -10 }
    skill_stealth_2: { trait: skill_stealth, rating: 2, reason: Stealth, kind: purchase, amount: -10 }
    skill_awareness_1: { trait: skill_awareness, rating: 1, reason: Awareness, kind: purchase, amount: -10 }
    skill_awareness_2: { trait: skill_awareness, rating: 2, reason: Awareness, kind: purchase, amount: -10 }
    skill_scrutinize_1:
      { trait: skill_scrutinize, rating: 1, reason: Scrutinize, kind: purchase, amount: -10 }
    skill_scrutinize_2:
      { trait: skill_scrutinize, rating: 2, reason: Scrutinize, kind: purchase, amount: -10 }
    skill_scrutinize_3:
      { trait: skill_scrutinize, rating: 3, reason: Scrutinize, kind: purchase, amount: -10 }
    skill_scrutinize_4:
      { trait: skill_scrutinize, rating: 4, reason: Scrutinize, kind: purchase, amount: -10 }
    skill_empathy_1: { trait: skill_empathy, rating: 1, reason: Empathy, kind: purchase, amount: -10 }
    skill_empathy_2: { trait: skill_empathy, rating: 2, reason: Empathy, kind: purchase, amount: -10 }
    skill_medicine_1: { trait: skill_medicine, rating: 1, reason: Medicine, kind: purchase, amount: -10 }
    skill_haggle_1: { trait: skill_haggle, rating: 1, reason: Haggle, kind: purchase, amount: -10 }
    skill_haggle_2: { trait: skill_haggle, rating: 2, reason: Haggle, kind: purchase, amount: -10 }
    skill_lie_1: { trait: skill_lie, rating: 1, reason: Lie, kind: purchase, amount: -10 }
    skill_lie_2: { trait: skill_lie, rating: 2, reason: Lie, kind: purchase, amount: -10 }
    skill_lie_3: { trait: skill_lie, rating: 3, reason: Lie, kind: purchase, amount: -10 }
    skill_bookkeeping_1:
      { trait: skill_bookkeeping, rating: 1, reason: "Student: Bookkeeping", kind: purchase, amount: -10 }
    skill_bookkeeping_2:
      { trait: skill_bookkeeping, rating: 2, reason: "Student: Bookkeeping", kind: purchase, amount: -10 }
    skill_bookkeeping_3:
      { trait: skill_bookkeeping, rating: 3, reason: "Student: Bookkeeping", kind: purchase, amount: -10 }
    path_mortal_1: { trait: path_mortal, rating: 1, reason: Mortal Path, kind: purchase, amount: -10 }
    path_mortal_2: { trait: path_mortal, rating: 2, reason: Mortal Path, kind: purchase, amount: -20 }
    path_cunning_1: { trait: path_cunning, rating: 1, reason: Cunning, kind: purchase, amount: -10 }
    path_cunning_2: { trait: path_cunning, rating: 2, reason: Cunning, kind: purchase, amount: -20 }
    path_succor_1: { trait: path_succor, rating: 1, reason: Succor, kind: purchase, amount: -10 }
    path_lotus_1: { trait: path_lotus, rating: 1, reason: The Perfected Lotus, kind: purchase, amount: -10 }
    path_tallyOfAshes_1:
      { trait: path_tallyOfAshes, rating: 1, reason: The Tally of Ashes, kind: purchase, amount: -10 }
    path_tallyOfAshes_2:
      { trait: path_tallyOfAshes, rating: 2, reason: The Tally of Ashes, kind: purchase, amount: -20 }
    path_tallyOfAshes_3:
      { trait: path_tallyOfAshes, rating: 3, reason: The Tally of Ashes, kind: purchase, amount: -30 }
    path_secret_1: { trait: path_secret, rating: 1, reason: A Secret, kind: purchase, amount: -20 }
