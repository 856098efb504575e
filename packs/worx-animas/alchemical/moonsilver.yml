name: Moonsilver Anima
type: discipline
icon: sprint
tint: brass
system:
  key: moonsilverAnima
  group: anima
  openTo: [alchemical]
  description: >-
    The anima effect of the Moonsilver caste of the Alchemical Exalted. It costs no XP, and joins your sheet
    when you first flare your anima.
  ranks:
    - name: Running Between Ticks
      text: >-
        Your joints flow like mercury, and the world seems to run slowly. This roll loses no dice for taking
        several actions, nor for a maneuver.
      ours: true
      xp: 0
      motes: 2
      requires:
        - { kind: caste, options: [moonsilver] }
        - { kind: pool }
      roll:
        during: flaring
        effects:
          - { kind: ignore, option: extraActions }
          - { kind: ignore, option: maneuver }
