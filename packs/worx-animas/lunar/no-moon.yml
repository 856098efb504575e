name: No Moon Anima
type: discipline
icon: night-vision
tint: silver
system:
  key: noMoonAnima
  group: anima
  openTo: [lunar]
  description: >-
    The anima effect of the No Moon caste of the Lunar Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: The Dark Between Thoughts
      text: >-
        Your anima is a well of darkness in which magic lies still. Once a scene, set a ten in the casting
        that you are channelling, without spending an interval.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [noMoon] }
        - { kind: pool }
      roll:
        use: none
        once: true
        during: flaring
        effects:
          - { kind: channel, amount: 1, on: self }
