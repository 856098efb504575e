name: Air Anima
type: discipline
icon: tornado
tint: blue
system:
  key: airAnima
  group: anima
  openTo: [terrestrial]
  description: >-
    The anima effect of the Air caste of the Terrestrial Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: A Gale at Your Back
      text: >-
        The wind that circles you leaps out at someone within ten yards. One target is knocked prone.
      ours: true
      xp: 0
      motes: 2
      requires:
        - { kind: caste, options: [air] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: plight, option: prone, on: first }
