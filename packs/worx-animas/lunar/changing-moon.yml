name: Changing Moon Anima
type: discipline
icon: moon
tint: silver
system:
  key: changingMoonAnima
  group: anima
  openTo: [lunar]
  description: >-
    The anima effect of the Changing Moon caste of the Lunar Exalted. It costs no XP, and joins your sheet
    when you first flare your anima.
  ranks:
    - name: Which of Me Did You Mean
      text: >-
        Your anima throws off reflections of you, as the moon does on rough water. Your defence can gobble
        an attack of any height, so long as it is fast enough.
      ours: true
      xp: 0
      motes: 2
      requires:
        - { kind: caste, options: [changingMoon] }
        - { kind: pool }
      roll:
        use: defence
        during: flaring
        effects:
          - { kind: anyHeight }
