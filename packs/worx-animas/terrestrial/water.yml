name: Water Anima
type: discipline
icon: big-wave
tint: black
system:
  key: waterAnima
  group: anima
  openTo: [terrestrial]
  description: >-
    The anima effect of the Water caste of the Terrestrial Exalted. It costs no XP, and joins your sheet
    when you first flare your anima.
  ranks:
    - name: The Undertow
      text: >-
        Your blow lands with the drag of a wave going out. In a round of combat, the victim's sets lose one
        more die than a hit would usually cost them.
      ours: true
      xp: 0
      motes: 2
      requires:
        - { kind: caste, options: [water] }
        - { kind: pool }
      roll:
        use: attack
        during: flaring
        effects:
          - { kind: jar, amount: 1 }
