name: House of Battles
type: discipline
icon: crossed-swords
tint: red
system:
  key: battles
  group: school
  magic: astrology
  description: Petitions to the Loom of Fate concerning armies, rivals and quarrels.
  ranks:
    - name: Resplendent
      text: >-
        Wear the destiny of a soldier, a duellist or a standard-bearer: strangers take you for one, and you
        gain a die to act the part. Our sizes: it lasts a week at width 3, a month at 4, and a season at 5.
      duration: permanent
      circle: { interval: day, threshold: 3, wyld: 1 }
    - name: Ascending
      text: >-
        A blessing: once a day, a die more on a roll to fight, command troops or outdo a rival. Or a turn of
        the story: a garrison's arrows keep finding the gaps. Our sizes: width 4 touches one person for a
        month, 5 a household for a season, and 6 a town for a year.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
    - name: Descending
      text: >-
        A curse: once a day, a die less on a roll to fight, command troops or outdo a rival. Or a turn of
        the story: a general's orders always arrive an hour late. Our sizes: width 4 touches one person for
        a month, 5 a household for a season, and 6 a town for a year.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
