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
        Your anima throws off reflections of you, as the moon does on rough water. Each target's Sense rolls
        are 3 more difficult for the scene. Choose whether a reflection leads them away, stands in for you,
        or wears the face of someone that they trust.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [changingMoon] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: condition, text: Seeing double, option: difficulty, amount: 3, rolls: sense }
          - kind: establish
            amount: 1
            text: |-
              A reflection runs off, and the first pursuers follow it.
              A reflection stays in your place while you slip away.
              At a glance, you look like someone that they trust.
