name: Sefa Nine-Ledgers
type: second-exalt
icon: quill-ink
system:
  howToPlay: >-
    Win by talking. Choose a target, and click Presence under Social attacks on the Combat tab. First
    Excellency buys a die for each mote, and Words That Leave a Mark makes refusing you cost 2 Willpower.
    Roll Bureaucracy against any office. You wear no armour, so keep 3 motes for Elsewhere When It Falls,
    which dodges any blow that you see coming.
  built: true
  kind: solar
  caste: eclipse
  casteTraits: [bureaucracy, politics, travel]
  favoured: [presence, investigation, athletics]
  concept: Customs clerk who read the small print
  banner: Columns of golden figures that always balance
  description: >-
    For eleven years Sefa stamped whatever the harbour put in front of her. Then she added up one cargo of
    "livestock", noticed that it had been issued shoes, and held the ship for forty days on points of
    procedure. The Sun came for her on the forty-first, just ahead of the harbourmaster.
  attributes:
    strength: 2
    dexterity: 4
    stamina: 2
    charisma: 4
    manipulation: 4
    appearance: 3
    perception: 3
    intelligence: 3
    wits: 3
  abilities:
    presence: 5
    bureaucracy: 4
    athletics: 4
    politics: 3
    investigation: 3
    awareness: 2
    melee: 2
    travel: 1
  willpower: { rating: 7 }
  wealth: { resources: 3 }
items:
  - from: "@second-charms/first-excellency"
    name: First Excellency (Presence)
    system: { trait: presence }
  - from: "@second-charms/second-excellency"
    name: Second Excellency (Bureaucracy)
    system: { trait: bureaucracy }
  - from: "@second-charms/third-excellency"
    name: Third Excellency (Politics)
    system: { trait: politics }
  - "@second-charms/voice-like-a-temple-gong"
  - "@second-charms/words-that-leave-a-mark"
  - "@second-charms/still-water-mind"
  - "@second-charms/every-door-has-a-clerk"
  - "@second-charms/the-thread-that-does-not-belong"
  - "@second-charms/light-foot-on-the-stair"
  - "@second-charms/elsewhere-when-it-falls"
  - from: "@styles/firebrand-demagogue-style"
    system: { rank: 3 }
  - from: "@styles/diligent-scribe-style"
    system: { rank: 3 }
  - from: "@styles/sharp-eyed-shopkeeper-style"
    system: { rank: 3 }
  - from: "@styles/leader-of-the-downtrodden-style"
    system: { rank: 3 }
  - from: "@styles/falling-petals-style"
    system: { rank: 2 }
  - from: "@styles/craven-absconder-style"
    system: { rank: 2 }
  - from: "@principles/my-word-is-iron"
    system: { flaw: true }
  - "@principles/break-every-chain"
  - "@principles/i-have-to-know"
  - "@principles/never-act-in-anger"
  - "@principles/finish-what-i-begin"
  - "@principles/stand-by-my-circle"
  - "@principles/never-be-poor-again"
  - "@principles/be-remembered"
  - from: "@second-backgrounds/contacts"
    system: { rating: 3, detail: Clerks in every river port }
  - from: "@second-backgrounds/allies"
    system: { rating: 1, detail: A pilot who owes her his licence }
  - "@armoury/staff"
  - "@armoury/knife"
  - "@second-flaws/a-ledger-of-small-sins"
