name: Scourge Anima
type: discipline
icon: whirlwind
tint: green
system:
  key: scourgeAnima
  group: anima
  openTo: [infernal]
  description: >-
    The anima effect of the Scourge caste of the Infernal Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: Ahead of Her Own Scream
      text: >-
        A red wind carries you, and all sound falls behind. Once a scene, your set acts before every other
        in the round. If it succeeds, one target is struck dumb, and cannot cast until the next round ends.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [scourge] }
        - { kind: pool }
      roll:
        once: true
        during: flaring
        effects:
          - { kind: first }
          - { kind: condition, text: Silenced, option: bar, rolls: casting, lasts: round, on: first }
