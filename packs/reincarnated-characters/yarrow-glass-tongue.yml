name: Yarrow Glass-Tongue
type: reincarnated-exalt
icon: sands-of-time
tint: brass
system:
  howToPlay: >-
    Talk first, because Socialize is your best roll, at ten dice. On the Social tab, Probe to learn what
    someone cares about, and then Exploit that when you ask for what you want. If talk fails, Maneuver with
    the glass sabre to build Impulse, and then Strike.
  isBuilt: true
  caste: Cecelyne
  description: |
    An advocate who lost a just case and was staked out in the desert for it. The desert was a demon, and made her an offer. She read it twice, had two clauses changed, and is now an Infernal.

    _Our addition._
  intimacies:
    tie: { text: Everyone is owed one fair hearing. }
    drive: { text: The judge who sold me will plead before me. }
    party: { text: "Dessa keeps her word, and I want to see how long that lasts." }
  banner: Green fire over dunes of silver sand.
  curse:
    flaw: Cannot let a debt go.
    trigger: Someone breaks a promise in front of her.
    outburst: Exacts the full penalty, however little it helps.
  facts:
    history: Pleaded in the salt courts of the South.
    accomplishment: Talked a besieging army into paying rent.
  languages: { local: Flametongue, shared: Riverspeak }
  attributes: { strength: 1, dexterity: 3, charisma: 5, insight: 3, intelligence: 2, wits: 3 }
  abilities:
    athletics: 3
    awareness: 2
    command: 3
    endurance: 2
    integrity: 3
    socialize: 5
    subterfuge: 1
    closeCombat: 4
    lore: 1
    medicine: 2
    performance: 2
    cecelyne: 2
  granted: cecelyne
  favored: [socialize, integrity, command, closeCombat, performance]
  specialties: { closeCombat: Swords, lore: Law, medicine: Wounds, performance: Oratory }
  ledger:
    start: { kind: start, amount: 15 }
    charisma_5: { kind: purchase, amount: -6, reason: Charisma, trait: charisma, rating: 5 }
    athletics_3: { kind: purchase, amount: -3, reason: Athletics, trait: athletics, rating: 3 }
    endurance_2: { kind: purchase, amount: -3, reason: Endurance, trait: endurance, rating: 2 }
    closeCombat_4: { kind: purchase, amount: -2, reason: Close Combat, trait: closeCombat, rating: 4 }
  resources: 1
items:
  - "@reincarnated-exaltations/infernal"
  - "@reincarnated-powers/terms-and-conditions"
  - "@reincarnated-powers/green-ember-grudge"
  - "@reincarnated-powers/thread-and-breath"
  - "@reincarnated-gear/light-armour"
  - from: "@reincarnated-gear/light-weapon"
    name: Glass sabre
    system: { attribute: dexterity, specialty: Swords }
  - from: "@reincarnated-merits/wealth"
    system: { start: { rating: 3, detail: An army's rent } }
  - from: "@reincarnated-merits/contacts"
    system: { start: { rating: 2, detail: Former clients } }
  - from: "@reincarnated-merits/cult"
    system: { start: { rating: 1, detail: The wrongly condemned } }
  - from: "@reincarnated-merits/language"
    system: { start: { rating: 1, detail: Old Realm } }
