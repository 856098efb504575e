name: Ferryman's Pole Style
type: discipline
icon: bo
tint: blue
system:
  key: ferrymanPole
  group: terrestrial
  description: The bargemen of the Yanaze fight as they work, with a long pole and wet feet. Their lodges teach anyone who has poled for three seasons. A student swears never to leave a traveller on the bank at nightfall, whoever is chasing them.
  ranks:
    - name: Sounding the Channel
      text: You keep them at the far end of the pole. After you roll an attack with a staff or spear, you may count it as one wider when deciding who acts first.
      when: Armed with a staff or spear
      ours: true
      roll:
        use: attack
        effects:
          - { kind: speed, amount: 1 }
    - name: Fend Off the Bank
      text: You push a blade away as you would a mudbank. After you roll a parry with a staff or spear, you may give it one more gobble die, or count it as one wider when deciding who acts first.
      when: Armed with a staff or spear
      ours: true
      roll:
        use: defence
        skills: [parry]
        effects:
          - { kind: gobble, amount: 1 }
          - { kind: speed, amount: 1 }
    - name: Sweep the Shallows
      text: You swing low, at the ankles. Whoever you hit loses a die from their next roll, and on the card you may squish the set, making it 1 wider and 1 lower.
      when: Armed with a staff or spear
      ours: true
      roll:
        use: attack
        effects:
          - { kind: squish, amount: 1 }
          - { kind: hinder, amount: 1 }
    - name: Deck Legs
      text: Mud, ice and rolling planks are all one to you. When you attack or defend on bad footing, cancel two points of penalty, and take none for being prone or pinned.
      when: Fighting on bad footing
      ours: true
      roll:
        skills: [fight, parry, dodge]
        effects:
          - { kind: ease, amount: 2 }
          - { kind: ignore, option: plights }
    - name: All Ashore
      text: One great turn of the pole clears the deck. A hit adds an area die, knocks one more die than usual from the victim's sets, and is also a Morale Attack of 3.
      when: Armed with a staff or spear
      ours: true
      roll:
        use: attack
        effects:
          - { kind: area, amount: 1 }
          - { kind: morale, amount: 3 }
          - { kind: jar, amount: 1 }
