name: Fire Anima
type: discipline
icon: fire-silhouette
tint: red
system:
  key: fireAnima
  group: anima
  openTo: [terrestrial]
  description: >-
    The anima effect of the Fire caste of the Terrestrial Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: Too Hot to Touch
      text: >-
        You stand inside a bonfire. Once a scene, each target takes 2 shock, which no armour stops, and you
        stop being prone, pinned or disarmed. Target only those within arm's reach: the table judges that.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [fire] }
        - { kind: pool }
      roll:
        use: none
        once: true
        during: flaring
        effects:
          - { kind: harm, amount: 2 }
          - { kind: free, on: self }
