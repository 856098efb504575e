name: House of Endings
type: discipline
icon: hourglass
tint: violet
system:
  key: endings
  group: school
  magic: astrology
  description: Petitions to the Loom of Fate concerning death, partings and change.
  ranks:
    - name: Resplendent
      text: >-
        Wear the destiny of a mourner, an executioner or a bailiff: strangers take you for one, and you gain
        a die to act the part. Our sizes: it lasts a week at width 3, a month at 4, and a season at 5.
      duration: permanent
      circle: { interval: day, threshold: 3, wyld: 1 }
    - name: Ascending
      text: >-
        A blessing: once a day, a die more on a roll to finish, cut short or let go of something. Or a turn
        of the story: an old feud finds its last quarrel. Our sizes: width 4 touches one person for a month,
        5 a household for a season, and 6 a town for a year.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
    - name: Descending
      text: >-
        A curse: once a day, a die less on a roll to finish, cut short or let go of something. Or a turn of
        the story: nothing that a tyrant begins is ever completed. Our sizes: width 4 touches one person for
        a month, 5 a household for a season, and 6 a town for a year.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
