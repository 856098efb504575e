name: Zhennevar
type: demon
icon: hot-meal
tint: gold
system:
  epithet: the Hosts of the Long Table
  description: >-
    A stout, beaming gentleman from the waist up, and from the waist down a laid table for twelve. Wherever
    he unfolds there is a dinner party, and enemies who sit at it find that they can pass each other the
    salt. More wars in Hell have ended at a zhennevar than on any field.
  purpose: A host at whose table enemies stop fighting.
  drawback: >-
    He fills spare seats by inviting his master's enemies, and a dinner lasts until something has been
    agreed, if it takes a week.
  uses: [courts]
  enlightenment: 3
  physical: 4
  social: 6
  mental: 4
  styles:
    - { id: style1, name: Carving at Table Style, attribute: physical, rating: 7 }
    - { id: style2, name: Irresistible Hospitality Style, attribute: social, rating: 14 }
    - { id: style3, name: Steering the Conversation Style, attribute: social, rating: 11 }
    - { id: style4, name: Seating Plan Style, attribute: mental, rating: 10 }
  arms:
    - name: Carving set
      speed: 5
      accuracy: 1
      defence: 1
      rate: 2
      modes:
        - { damage: 2, kind: lethal }
  armour: { name: Mahogany, soak: 4 }
  urge: Seat the bitterest enemies in existence side by side.
  threats:
    - { label: "Seat you beside your bitterest enemy" }
    - { label: "Lift the cover on the meal that you miss most" }
    - { label: "Carve, with apologies, a guest who rose too soon", harm: 2 }
  charms:
    - name: Do Sit Down
      keywords: Compulsion
      text: >-
        He invites someone to dine. Unless they resist, they take a chair and a first mouthful, and are far
        too comfortable to do anything strenuous.
      resist: Temperance
      cases:
        - { difficulty: 3, willpower: 2 }
      penalty: 3
      scope: physical
    - name: The Dish from Childhood
      keywords: Emotion
      text: >-
        Under each cover is the meal that the guest has missed most. He gains 2 dice on social rolls against
        anyone who has eaten.
      bonus: 2
      bonusScope: social
items:
  - {
      name: No Guest Comes to Harm,
      type: principle,
      icon: inner-self,
      system: { rating: 5, virtue: compassion },
    }
  - { name: Nobody Leaves Before the Sweet, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: An Empty Chair Is a Reproach, type: principle, icon: inner-self, system: { rating: 3 } }
