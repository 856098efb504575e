name: Dessa of the Broken Gate
type: reincarnated-exalt
icon: medieval-gate
system:
  howToPlay: >-
    Stand between your friends and the danger, because few things get past your armour. On the Combat tab,
    Maneuver with the maul until you have 5 Impulse or more, and then Strike. If the Strike falls short,
    click Excellency on its card for 5 more successes and 1 Limit. Outside a fight, lift things and give
    orders.
  isBuilt: true
  caste: Dawn
  description: |
    A mason's daughter who caught the falling arch of the town gate, and held it up until everyone was out from under it. She is a Solar, chosen by the sun to be the best there is.

    _Our addition._
  intimacies:
    tie: { text: The river towns raised me and I will keep them standing. }
    drive: { text: No one should kneel from fear. }
    party: { text: "Tamsin pulled me from the rubble, so I go where she goes." }
  banner: A golden gate swinging open on a sunrise.
  curse:
    flaw: Believes only she can hold the line.
    trigger: Someone is hurt doing a job she delegated.
    outburst: Sends her allies away and faces the danger alone.
  facts:
    history: Born to a family of masons.
    accomplishment: Bore a town gate on her back until dawn.
  languages: { local: The speech of the river towns, shared: Riverspeak }
  attributes: { strength: 5, dexterity: 3, charisma: 3, insight: 2, intelligence: 1, wits: 3 }
  abilities:
    athletics: 3
    awareness: 2
    command: 3
    endurance: 5
    integrity: 1
    socialize: 3
    subterfuge: 1
    closeCombat: 5
    rangedCombat: 2
    lore: 1
    navigation: 2
  granted: closeCombat
  favored: [endurance, athletics, command, awareness, integrity]
  specialties:
    closeCombat: Clubs
    rangedCombat: Bow
    navigation: Wilderness
    lore: History
  extraSpecialties: { closeCombat: [Unarmed] }
  ledger:
    start: { kind: start, amount: 15 }
    strength_5: { kind: purchase, amount: -6, reason: Strength, trait: strength, rating: 5 }
    endurance_5: { kind: purchase, amount: -2, reason: Endurance, trait: endurance, rating: 5 }
    specialty-closeCombat-unarmed_0:
      kind: purchase
      amount: -3
      reason: "Close Combat: Unarmed"
      trait: specialty-closeCombat-unarmed
    # The ledger knows a Power by its item's id, which released/documents.txt lists.
    power-DegPdTpxrWBnYmey_0:
      kind: purchase
      amount: -4
      reason: Sentry's Second Look
      trait: power-DegPdTpxrWBnYmey
  resources: 1
items:
  - "@reincarnated-exaltations/solar"
  - "@reincarnated-powers/gatebreaker-swing"
  - "@reincarnated-powers/carry-the-rafters"
  - "@reincarnated-powers/voice-over-the-din"
  - "@reincarnated-powers/sentrys-second-look"
  - "@reincarnated-gear/heavy-armour"
  - from: "@reincarnated-gear/heavy-weapon"
    name: Maul
    system: { attribute: strength, specialty: Clubs }
  - from: "@reincarnated-gear/unarmed"
    name: Fists
    system: { attribute: strength, specialty: Unarmed }
  - from: "@reincarnated-gear/medium-weapon"
    name: Borrowed sword
    system: { attribute: strength, specialty: Swords }
  - from: "@reincarnated-gear/light-ranged-weapon"
    name: Short bow
    system: { attribute: dexterity, specialty: Bow }
  - from: "@reincarnated-merits/ally"
    system: { start: { rating: 3, detail: "Old Berrin, a river god" } }
  - from: "@reincarnated-merits/backing"
    system: { start: { rating: 2, detail: The river towns' militia } }
  - from: "@reincarnated-merits/wealth"
    system: { start: { rating: 1, detail: A share of the tolls } }
  - from: "@reincarnated-merits/language"
    system: { start: { rating: 1, detail: Low Realm } }
