name: Corrupted Solar Path
type: discipline
icon: eclipse-flare
tint: blood
system:
  key: corruptedSolar
  group: internal
  openTo: [abyssal, infernal]
  description: >-
    Abyssals and Infernals bear Solar Exaltations that were stolen and twisted. This path holds what the two
    share.
  ranks:
    - name: Livery of the Pit
      text: >-
        If you are an Abyssal, ghosts who can think expect to take your orders; if an Infernal, demons do.
        They may still find reasons to refuse. Those same beings let you pass in and out of their realm. In
        return, you owe service to a master among the lords of that realm.
      duration: permanent
    - name: The Hunger
      text: >-
        You can feed on mortals. Decide how: through their blood, years of their life, or something worse.
        Roll Drain motes, on the Combat tab, against a mortal who is willing, helpless or pinned. It uses
        your best pool of Dominion, Fascinate, Intimidate and Medicine. Each point of width gives you 2
        motes and deals them 1 shock, which no armour stops.
      duration: permanent
      grants:
        - { kind: drain, options: [dominion, fascinate, intimidate, medicine], amount: 2 }
    - name: The Short Road
      text: >-
        Magic can stand in for a teacher. You can buy ranks in any esoteric path that you have seen used or
        read about, without joining the order that guards it. This is called force learning, and each use of
        such a rank costs motes equal to its number.
      duration: permanent
      grants:
        - { kind: forceLearn }
    - name: The Winding Gate
      text: >-
        You can learn a school of necromancy up to rank 4, the Labyrinth Circle. You must first pass an
        initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 4, options: [necromancy], needsStory: true }
    - name: The Sapphire Gate
      text: >-
        You can learn a school of sorcery up to rank 4, the Sapphire Circle. You must first pass an
        initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 4, options: [sorcery], needsStory: true }
