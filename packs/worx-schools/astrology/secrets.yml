name: House of Secrets
type: discipline
icon: secret-book
tint: green
system:
  key: secrets
  group: school
  magic: astrology
  description: >-
    Astrology petitions Heaven to change what is fated. It takes days to cast, and its effects are slight
    but lasting. This house governs knowledge, whether kept or uncovered.
  ranks:
    - name: Resplendent
      text: >-
        You wear a false destiny as a scholar, a spy or a fortune-teller. Strangers take you for one, and
        you add a bonus die to act the part. A casting of three tens lasts a week, four a month, and five a
        season. These sizes are ours.
      duration: permanent
      circle: { interval: day, threshold: 3, wyld: 1 }
    - name: Ascending
      text: >-
        You lay a blessing. Once a day, those blessed add a die to a roll to learn, notice or hide
        something. You may instead bless their story, so that, for example, the right book falls off the
        shelf. A casting of four tens touches one person for a month, five a household for a season, and six
        a town for a year. These sizes are ours.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
    - name: Descending
      text: >-
        You lay a curse. Once a day, those cursed lose a die from a roll to learn, notice or hide something.
        You may instead curse their story, so that, for example, a minister talks in his sleep. A casting of
        four tens touches one person for a month, five a household for a season, and six a town for a year.
        These sizes are ours.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
