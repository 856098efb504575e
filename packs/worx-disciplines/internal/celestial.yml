name: Celestial Path
type: discipline
icon: sunbeams
tint: white
system:
  key: celestial
  group: internal
  openTo: [solar, lunar, sidereal]
  description: >-
    Solars, Lunars and Sidereals were chosen by the greatest gods in Heaven. This path holds the privileges
    that the three share.
  ranks:
    - name: Life after Life
      text: >-
        You may live for a thousand years or more. When you die, your Exaltation passes to a new bearer,
        with a few of your memories. This rank changes no roll.
      duration: permanent
    - name: The Short Road
      text: >-
        Magic can stand in for a teacher. You can buy ranks in any esoteric path that you have seen used or
        read about, without joining the order that guards it. This is called force learning, and each use of
        such a rank costs motes equal to its number.
      duration: permanent
      grants:
        - { kind: forceLearn }
    - name: Guest of Heaven
      text: >-
        You have the right to enter Yu-Shan, the city of the gods. If you can find one of its gates, the
        guards must let you through.
      duration: permanent
    - name: The Sapphire Gate
      text: >-
        You can learn a school of sorcery up to rank 4, the Sapphire Circle. You must first pass an
        initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 4, options: [sorcery], needsStory: true }
    - name: The Shadowed Gate
      text: >-
        You can learn a school of necromancy up to rank 3, the Shadowlands Circle. You must first pass an
        initiation in the story, which the GM confirms.
      duration: permanent
      grants:
        - { kind: magic, amount: 3, options: [necromancy], needsStory: true }
