name: Endings Anima
type: discipline
icon: hourglass
tint: violet
system:
  key: endingsAnima
  group: anima
  openTo: [sidereal]
  description: >-
    The anima effect of the Endings caste of the Sidereal Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: The Thread Is Already Cut
      text: >-
        In your violet light, whatever hangs over someone turns out to have run its course. Once a scene,
        one target sheds every harmful condition, and also loses their guards, helpful conditions and scene-long ranks.
      ours: true
      xp: 0
      motes: 4
      requires:
        - { kind: caste, options: [endings] }
        - { kind: pool }
      roll:
        use: none
        once: true
        during: flaring
        effects:
          - { kind: cleanse, amount: 20, on: first }
          - { kind: dispel, on: first }
