name: Full Moon Anima
type: discipline
icon: wolf-howl
tint: silver
system:
  key: fullMoonAnima
  group: anima
  openTo: [lunar]
  description: >-
    The anima effect of the Full Moon caste of the Lunar Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: Spring Tide in the Blood
      text: >-
        Silver light floods your muscles, and pain cannot find you. A Body roll ignores your wound penalty,
        and its set loses no die when you are hit.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [fullMoon] }
        - { kind: pool }
      roll:
        stats: [body]
        during: flaring
        effects:
          - { kind: ignore, option: wounds }
          - { kind: firm }
