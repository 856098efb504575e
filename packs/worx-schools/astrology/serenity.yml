name: House of Serenity
type: discipline
icon: lovers
tint: blue
system:
  key: serenity
  group: school
  magic: astrology
  description: Petitions to the Loom of Fate concerning love, pleasure and peace.
  ranks:
    - name: Resplendent
      text: >-
        Wear the destiny of a lover, a host or a musician: strangers take you for one, and you gain a die to
        act the part. Our sizes: it lasts a week at width 3, a month at 4, and a season at 5.
      duration: permanent
      circle: { interval: day, threshold: 3, wyld: 1 }
    - name: Ascending
      text: >-
        A blessing: once a day, a die more on a roll to charm, heal or make peace. Or a turn of the story: a
        made match turns out to be a love match. Our sizes: width 4 touches one person for a month, 5 a
        household for a season, and 6 a town for a year.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
    - name: Descending
      text: >-
        A curse: once a day, a die less on a roll to charm, heal or make peace. Or a turn of the story:
        every feast in one house ends in tears. Our sizes: width 4 touches one person for a month, 5 a
        household for a season, and 6 a town for a year.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
