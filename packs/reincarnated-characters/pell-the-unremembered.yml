name: Pell the Unremembered
type: reincarnated-exalt
icon: scroll-quill
tint: green
system:
  howToPlay: >-
    Ask the GM questions, and roll Lore, Occult or Secrets for the answers. In a fight, keep behind Dessa.
    On the Powers tab, Shape sorcery until you have 4 sorcerous motes, and then use Hailstones of Salt,
    which takes 3 Health from each target with no roll.
  isBuilt: true
  caste: Secrets
  description: |
    A clerk of Heaven who came across his own name in a sealed file, and has been on leave ever since. He is a Sidereal, an agent of fate whom people forget, so he introduces himself to his friends every morning.

    _Our addition._
  intimacies:
    tie: { text: Nothing that has been written down should be lost. }
    drive: { text: I will learn who sealed my file. }
    party: { text: Tamsin once remembered my name for a whole week. }
  banner: Green stars wheeling over an open book.
  curse:
    flaw: Would rather know than help.
    trigger: A door is closed to him.
    outburst: Pursues the answer, whoever is calling for him.
  facts:
    history: Kept the tide tables of Heaven for nine years.
    accomplishment: Found the misfiled monsoon.
  languages: { local: Old Realm, shared: Riverspeak }
  attributes: { strength: 1, dexterity: 2, charisma: 2, insight: 4, intelligence: 5, wits: 3 }
  abilities:
    athletics: 3
    awareness: 3
    endurance: 1
    integrity: 2
    socialize: 3
    subterfuge: 2
    closeCombat: 2
    lore: 5
    medicine: 2
    occult: 5
    secrets: 3
  granted: secrets
  favored: [occult, lore, awareness, socialize, integrity]
  specialties: { closeCombat: Staff, lore: The First Age, medicine: Surgery }
  ledger:
    start: { kind: start, amount: 15 }
    intelligence_5: { kind: purchase, amount: -6, reason: Intelligence, trait: intelligence, rating: 5 }
    athletics_3: { kind: purchase, amount: -3, reason: Athletics, trait: athletics, rating: 3 }
    integrity_2: { kind: purchase, amount: -2, reason: Integrity, trait: integrity, rating: 2 }
    lore_5: { kind: purchase, amount: -2, reason: Lore, trait: lore, rating: 5 }
    socialize_3: { kind: purchase, amount: -2, reason: Socialize, trait: socialize, rating: 3 }
  resources: 1
items:
  - "@reincarnated-exaltations/sidereal"
  - "@reincarnated-powers/it-was-always-so"
  - "@reincarnated-powers/appointment-elsewhere"
  - "@reincarnated-powers/hailstones-of-salt"
  - "@reincarnated-gear/light-armour"
  - from: "@reincarnated-gear/medium-weapon"
    name: Surveyor's rod
    system: { attribute: dexterity, specialty: Staff }
  - from: "@reincarnated-merits/initiation"
    system: { start: { rating: 3, detail: Learned from the margins of a tax roll } }
  - from: "@reincarnated-merits/backing"
    system: { start: { rating: 2, detail: The Office of Tides } }
  - from: "@reincarnated-merits/contacts"
    system: { start: { rating: 1, detail: Gods of small shrines } }
  - from: "@reincarnated-merits/language"
    system: { start: { rating: 1, detail: High Realm } }
