name: House of Secrets
type: discipline
icon: secret-book
tint: green
system:
  key: secrets
  group: school
  magic: astrology
  description: Petitions to the Loom of Fate concerning knowledge, kept or uncovered.
  ranks:
    - name: Resplendent
      text: >-
        Wear the destiny of a scholar, a spy or a fortune-teller: strangers take you for one, and you gain a
        die to act the part. Our sizes: it lasts a week at width 3, a month at 4, and a season at 5.
      duration: permanent
      circle: { interval: day, threshold: 3, wyld: 1 }
    - name: Ascending
      text: >-
        A blessing: once a day, a die more on a roll to learn, notice or hide something. Or a turn of the
        story: the right book falls off the shelf. Our sizes: width 4 touches one person for a month, 5 a
        household for a season, and 6 a town for a year.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
    - name: Descending
      text: >-
        A curse: once a day, a die less on a roll to learn, notice or hide something. Or a turn of the
        story: a minister talks in his sleep. Our sizes: width 4 touches one person for a month, 5 a
        household for a season, and 6 a town for a year.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
