name: Ninth-Ranker
type: demon
icon: spartan-helmet
tint: silver
system:
  epithet: the Unrelieved
  nature: ghost
  description: >-
    A suit of rusted lamellar, standing at attention around a column of cold air. Ninth-rankers were posted
    at the back of some great battle, told to hold until relieved, and forgotten by both sides. They still
    hold. A necromancer who can produce anything resembling written orders will find no steadier soldier.
  purpose: A sentry who never leaves the post.
  drawback: >-
    It obeys the last order to the letter, and accepts a new one only in writing, under seal.
  uses: [war]
  enlightenment: 2
  physical: 5
  social: 1
  mental: 2
  styles:
    - { id: style1, name: Hold Until Relieved Style, attribute: physical, rating: 11 }
    - { id: style2, name: Who Goes There Style, attribute: mental, rating: 7 }
  arms:
    - name: Pitted spear
      speed: 5
      accuracy: 1
      defence: 2
      rate: 2
      modes:
        - { damage: 5, kind: lethal }
  armour: { name: Rusted lamellar, soak: 7 }
  urge: Be told, by someone with the authority, that it may stand down.
  threats:
    - { label: "Run you through for lack of a password", harm: 2 }
    - { label: "Close ranks with eight more that were not there before" }
    - { label: "Refuse to give up the doorway, with the house on fire" }
  charms:
    - name: Not One Step
      text: >-
        It gains 3 dice on physical rolls while it stands on the spot where it was posted.
      bonus: 3
      bonusScope: physical
    - name: The Long Watch
      text: >-
        Whoever looks into its helmet feels the weariness of its three hundred years on guard, unless they
        resist.
      resist: Valour
      cases: [{ difficulty: 2, willpower: 1 }]
      penalty: 1
      scope: all
items:
  - { name: Orders Are Orders, type: principle, icon: inner-self, system: { rating: 5 } }
  - { name: Envy of Deserters, type: principle, icon: inner-self, system: { rating: 3 } }
