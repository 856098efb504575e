name: Serenity Anima
type: discipline
icon: dove
tint: violet
system:
  key: serenityAnima
  group: anima
  openTo: [sidereal]
  description: >-
    The anima effect of the Serenity caste of the Sidereal Exalted. It costs no XP, and joins your sheet
    when you first flare your anima.
  ranks:
    - name: An Evening with Nothing Wrong
      text: >-
        In your blue light, someone remembers what peace felt like. Once a scene, one target heals two shock
        and clears a tic of the Great Curse.
      ours: true
      xp: 0
      motes: 4
      requires:
        - { kind: caste, options: [serenity] }
        - { kind: pool }
      roll:
        use: none
        once: true
        during: flaring
        effects:
          - { kind: soothe, amount: 1, on: first }
          - { kind: heal, amount: 2, on: first }
