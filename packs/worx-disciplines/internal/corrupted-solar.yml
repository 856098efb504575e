name: Corrupted Solar Path
type: discipline
icon: eclipse-flare
tint: blood
system:
  key: corruptedSolar
  group: internal
  openTo: [abyssal, infernal]
  description: A stolen Exaltation, recut to suit its new owners.
  ranks:
    - name: Livery of the Pit
      text: Thinking ghosts assume that they must obey an Abyssal, and demons an Infernal. The natives of your
        master's realm let you come and go. In return, that master has a claim on you.
      duration: permanent
    - name: The Hunger
      text:
        "You can take motes from mortals. Decide how: through blood, years of life or something worse. The GM
        says how many each feeding yields."
      duration: permanent
      grants:
        - { kind: drain, options: [dominion, fascinate, intimidate, medicine], amount: 2 }
    - name: The Short Road
      text: Magic can stand in for a teacher. Any esoteric path that you have seen or read about can be
        force-learned, and then runs on motes.
      duration: permanent
      grants:
        - { kind: forceLearn }
    - name: The Winding Gate
      text: Initiation can take you as far as the Labyrinth Circle of necromancy.
      duration: permanent
      grants:
        - { kind: magic, amount: 4, options: [necromancy], needsStory: true }
    - name: The Sapphire Gate
      text: Initiation can take you as far as the Sapphire Circle of sorcery.
      duration: permanent
      grants:
        - { kind: magic, amount: 4, options: [sorcery], needsStory: true }
