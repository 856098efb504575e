name: Eclipse Anima
type: discipline
icon: eclipse
tint: gold
system:
  key: eclipseAnima
  group: anima
  openTo: [solar]
  description: >-
    The anima effect of the Eclipse caste of the Solar Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: Sworn in the Ring of Fire
      text: >-
        A bargain struck in your light is hard to break. Each target who freely swears to it gains a lasting
        Passion worth two dice, which helps them to keep their word and hinders them in breaking it.
      ours: true
      xp: 0
      motes: 5
      requires:
        - { kind: caste, options: [eclipse] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: condition, text: Keep the sworn bargain, option: passion, amount: 2, lasts: lasting }
