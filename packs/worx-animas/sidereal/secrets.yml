name: Secrets Anima
type: discipline
icon: secret-book
tint: violet
system:
  key: secretsAnima
  group: anima
  openTo: [sidereal]
  description: >-
    The anima effect of the Secrets caste of the Sidereal Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: It Was in the File
      text: >-
        Green letters drift through your anima, copied from Heaven's archives. Once a scene, choose one
        thing that you have just read there: a way in or out, someone's true name, or a password.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [secrets] }
        - { kind: pool }
      roll:
        use: none
        once: true
        during: flaring
        effects:
          - {
              kind: establish,
              amount: 1,
              text: "I know a way in or out of this place.\nI know the true name of someone here.\nI know the password, or the proper form of words.",
            }
