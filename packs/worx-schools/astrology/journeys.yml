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
        You can wear a false destiny, so that strangers take you for a courier, a pilot or a pilgrim. It is
        worth about one die on the rolls that suit the part. It lasts a week with three tens, a month with
        four, a season with five and a year with six. These sizes are ours.
      duration: permanent
      circle: { interval: day, threshold: 3, wyld: 1 }
    - name: Ascending
      text: >-
        You can lay a blessing. It is worth about one die on rolls for travelling, or it bends a story, so
        that a caravan meets every ford at low water. With four tens it touches one person for a month, with
        five a household for a season, and with six a town for a year. These sizes are ours.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
    - name: Descending
      text: >-
        You can lay a curse. It costs about one die on rolls for travelling, or it bends a story, so that a
        fugitive's roads all bend back to one inn. With four tens it touches one person for a month, with
        five a household for a season, and with six a town for a year. These sizes are ours.
      duration: permanent
      circle: { interval: day, threshold: 4, wyld: 2 }
