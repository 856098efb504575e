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
        You fight from inside a bonfire. In a round of combat, anyone whose attack this defence ruins takes
        two shock, which no armour stops.
      ours: true
      xp: 0
      motes: 2
      requires:
        - { kind: caste, options: [fire] }
        - { kind: pool }
      roll:
        use: defence
        during: flaring
        effects:
          - { kind: riposte, amount: 2 }
