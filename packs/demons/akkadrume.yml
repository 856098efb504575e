name: Akkadrume
type: demon
icon: black-knight-helm
tint: silver
system:
  epithet: the Duellists of the Last Word
  description: >-
    An empty suit of mirror-bright plate, with a sword where its tongue should be. It fights only people who
    have contradicted it, so it goes about making outrageous claims. Anyone whom it defeats afterwards
    believes the claim that they fought over.
  purpose: A champion for single combat, or for an argument that must be won.
  drawback: >-
    It cannot strike anyone who agrees with it, however insincerely, and it treats its master's corrections
    as a challenge.
  uses: [war, courts]
  enlightenment: 4
  physical: 6
  social: 4
  mental: 4
  styles:
    - { id: style1, name: Unanswerable Riposte Style, attribute: physical, rating: 16 }
    - { id: style2, name: Insufferable Thesis Style, attribute: social, rating: 10 }
    - { id: style3, name: Spot the Flaw Style, attribute: mental, rating: 10 }
  arms:
    - name: Tongue-sword
      speed: 4
      accuracy: 2
      defence: 2
      rate: 3
      modes:
        - { damage: 4, kind: lethal }
  armour: { name: Mirror plate, soak: 8 }
  urge: Be right, and be seen to be right.
  threats:
    - { label: "Run its tongue-sword through the word you just said", harm: 2 }
    - { label: "Claim something so wrong that you must answer" }
    - { label: "Beat you to your knees until you believe it", harm: 1 }
  charms:
    - name: Provocation
      keywords: Compulsion
      text: >-
        It says something outrageously wrong. A listener who fails to resist must contradict it, and seethes
        for the rest of the scene.
      resist: Temperance
      cases:
        - { difficulty: 3, willpower: 2 }
      penalty: 1
      scope: mental
    - name: Point Proved
      keywords: Illusion
      text: A foe who yields or falls to it gains the disputed claim as a two-dot Principle.
    - name: Turn the Argument
      keywords: Counterattack
      text: It gains 2 dice against someone whose last attack on it missed.
      bonus: 2
      bonusScope: physical
items:
  - { name: Never Concede, type: principle, icon: inner-self, system: { rating: 5, virtue: conviction } }
  - { name: One Opponent at a Time, type: principle, icon: inner-self, system: { rating: 4, virtue: valour } }
  - { name: Contempt for the Agreeable, type: principle, icon: inner-self, system: { rating: 2 } }
