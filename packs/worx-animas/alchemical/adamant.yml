name: Adamant Anima
type: discipline
icon: crystal-eye
tint: brass
system:
  key: adamantAnima
  group: anima
  openTo: [alchemical]
  description: >-
    The anima effect of the Adamant caste of the Alchemical Exalted. It costs no XP, and joins your sheet
    when you first flare your anima.
  ranks:
    - name: Nobody Saw Anything
      text: >-
        Light splinters through you, and so do the memories of those watching. Once a scene, choose whether
        the mortals here forget your face, or remember someone else doing what you did.
      ours: true
      xp: 0
      motes: 4
      requires:
        - { kind: caste, options: [adamant] }
        - { kind: pool }
      roll:
        use: none
        once: true
        during: flaring
        effects:
          - {
              kind: establish,
              amount: 1,
              text: "The mortals here will not remember my face.\nThe mortals here will remember someone else doing what I did.",
            }
