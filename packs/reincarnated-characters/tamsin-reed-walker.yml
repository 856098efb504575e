name: Tamsin Reed-Walker
type: reincarnated-exalt
icon: heron
tint: silver
system:
  howToPlay: >-
    Go ahead of the others, as a heron, an otter or a cat: your shapes are at the foot of the Abilities tab,
    and changing is free. Athletics and Subterfuge are your best rolls. In a fight, return to your own body
    and keep your distance. Maneuver with the javelin to build Impulse, and then Strike.
  isBuilt: true
  isPermitted: true
  caste: No Moon
  description: |
    A smuggler's child who knows every channel of the marsh. She is a Lunar, a shapeshifter chosen by the moon. Her other self is a heron, and in any shape she has one grey feather behind the ear.

    _Our addition._
  intimacies:
    tie: { text: The marsh villages are my home. }
    drive: { text: Every secret hoarded by the strong should be let out. }
    party: { text: Dessa needs someone to watch her back. }
  tell: One grey feather behind the ear.
  banner: A silver heron standing in moonlit water.
  curse:
    flaw: Unsure which of her faces is real.
    trigger: A friend fails to recognise her.
    outburst: Abandons her name and lives as a stranger.
  facts:
    history: Grew up among marsh smugglers.
    accomplishment: Led a village through a flood by night.
  languages: { local: Marsh cant, shared: Riverspeak }
  attributes: { strength: 1, dexterity: 4, charisma: 2, insight: 4, intelligence: 2, wits: 4 }
  abilities:
    athletics: 5
    awareness: 2
    integrity: 3
    socialize: 2
    subterfuge: 4
    closeCombat: 1
    rangedCombat: 4
    lore: 1
    medicine: 2
    occult: 1
    shapeshifting: 3
    beasts: 1
  granted: shapeshifting
  favored: [subterfuge, athletics, rangedCombat, awareness, occult]
  specialties:
    rangedCombat: Javelin
    medicine: Herbal
    closeCombat: Staff
    lore: Geography
  ledger:
    start: { kind: start, amount: 15 }
    insight_4: { kind: purchase, amount: -6, reason: Insight, trait: insight, rating: 4 }
    athletics_5: { kind: purchase, amount: -2, reason: Athletics, trait: athletics, rating: 5 }
    lore_1: { kind: purchase, amount: -3, reason: Lore, trait: lore, rating: 1 }
  resources: 0
items:
  - "@reincarnated-exaltations/lunar"
  - "@reincarnated-powers/borrowed-wing"
  - "@reincarnated-powers/step-on-the-reed"
  - "@reincarnated-powers/nobody-in-particular"
  - "@reincarnated-shapes/heron"
  - "@reincarnated-shapes/otter"
  - "@reincarnated-shapes/cat"
  - "@reincarnated-gear/light-armour"
  - from: "@reincarnated-gear/medium-ranged-weapon"
    name: Javelin
    system: { attribute: dexterity, specialty: Javelin }
  - from: "@reincarnated-gear/medium-weapon"
    name: Walking staff
    system: { attribute: dexterity, specialty: Staff }
  - from: "@reincarnated-gear/light-weapon"
    name: Knife
    system: { attribute: dexterity, specialty: Swords }
  - from: "@reincarnated-merits/contacts"
    system:
      start:
        rating: 4
        debt: 1
        hook: One of her informants reports to an enemy.
        detail: River smugglers
