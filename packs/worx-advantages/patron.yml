name: Patron
type: discipline
icon: throne-king
tint: brass
system:
  key: patron
  group: advantage
  description: >-
    Someone powerful takes an interest in you. Decide who with the GM. They will ask for favours in return.
  ranks:
    - name: Noticed
      text: >-
        Once a story, you can ask your patron for an introduction, a piece of information or a loan of about
        a year's wages.
      ours: true
      duration: permanent
      xp: 20
    - name: Favoured
      text: >-
        Once a story, you can ask your patron to get you out of serious trouble, with a pardon, a ransom or
        a troop of soldiers.
      ours: true
      duration: permanent
      xp: 30
