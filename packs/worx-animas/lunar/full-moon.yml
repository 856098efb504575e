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
        Silver light floods your muscles, and nothing can hold you down. A Body roll takes no penalty for
        your wounds or for being prone or pinned. If it succeeds, you end it on your feet, free and armed.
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
          - { kind: ignore, option: plights }
          - { kind: free, on: self }
