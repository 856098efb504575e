name: Jade Anima
type: discipline
icon: shield-bash
tint: brass
system:
  key: jadeAnima
  group: anima
  openTo: [alchemical]
  description: >-
    The anima effect of the Jade caste of the Alchemical Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: Load-Bearing
      text: >-
        You were built to hold things up for other people. In a round of combat, this defence also gobbles
        attacks on your allies.
      ours: true
      xp: 0
      motes: 2
      requires:
        - { kind: caste, options: [jade] }
        - { kind: pool }
      roll:
        use: defence
        during: flaring
        effects:
          - { kind: cover }
