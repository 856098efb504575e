name: House of Journeys
type: discipline
icon: compass
system:
  key: journeys
  group: school
  magic: astrology
  description: >-
    Astrology petitions Heaven to change what is fated. It takes days to cast, and its effects are slight
    but lasting. This house governs roads, ships and messages.
  ranks:
    - name: Resplendent
      text: >-
        You wear a false destiny as a courier, a pilot or a pilgrim. Strangers take you for one, and you add
        a bonus die to act the part. A casting of three tens lasts a week, four a month, and five a season.
        These sizes are ours.
      duration: permanent
      circle: { interval: day, threshold: 3, wyld: 1 }
    - name: Ascending
      text: >-
        You lay a blessing. Once a day, those blessed add a die to a roll to travel, ride, sail or find the
        way. You may instead bless their story, so that, for example, a caravan meets every ford at low
        water. A casting of four tens touches one person for a month, five a household for a season, and six
        a town for a year. These sizes are ours.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
    - name: Descending
      text: >-
        You lay a curse. Once a day, those cursed lose a die from a roll to travel, ride, sail or find the
        way. You may instead curse their story, so that, for example, a fugitive's roads all bend back to
        one inn. A casting of four tens touches one person for a month, five a household for a season, and
        six a town for a year. These sizes are ours.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
