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
        You were built to hold things up for other people. One target stops being prone, pinned or disarmed,
        and you take up to 2 of their shock on to yourself.
      ours: true
      xp: 0
      motes: 2
      requires:
        - { kind: caste, options: [jade] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: free, on: first }
          - { kind: takeWounds, amount: 2 }
