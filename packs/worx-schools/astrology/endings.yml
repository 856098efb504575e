name: House of Endings
type: discipline
icon: hourglass
tint: violet
system:
  key: endings
  group: school
  magic: astrology
  description: >-
    Astrology petitions Heaven to change what is fated. It takes days to cast, and its effects are slight
    but lasting. This house governs death, partings and change.
  ranks:
    - name: Resplendent
      text: >-
        You wear a false destiny as a mourner, an executioner or a bailiff. Strangers take you for one, and
        you add a bonus die to act the part. A casting of three tens lasts a week, four a month, and five a
        season. These sizes are ours.
      duration: permanent
      circle: { interval: day, threshold: 3, wyld: 1 }
    - name: Ascending
      text: >-
        You lay a blessing. Once a day, those blessed add a die to a roll to finish, cut short or let go of
        something. You may instead bless their story, so that, for example, an old feud has its last
        quarrel. A casting of four tens touches one person for a month, five a household for a season, and
        six a town for a year. These sizes are ours.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
    - name: Descending
      text: >-
        You lay a curse. Once a day, those cursed lose a die from a roll to finish, cut short or let go of
        something. You may instead curse their story, so that, for example, nothing that a tyrant begins is
        ever completed. A casting of four tens touches one person for a month, five a household for a
        season, and six a town for a year. These sizes are ours.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
