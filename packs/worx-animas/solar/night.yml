name: Night Anima
type: discipline
icon: night-sky
tint: gold
system:
  key: nightAnima
  group: anima
  openTo: [solar]
  description: >-
    The anima effect of the Night caste of the Solar Exalted. It costs no XP, and joins your sheet when you
    first flare your anima.
  ranks:
    - name: The Light Goes On Ahead
      text: >-
        Your anima runs ahead in your shape, and every eye follows it while you come from the other side.
        Once a scene, make an attack that only a perfect defence can gobble.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [night] }
        - { kind: pool }
      roll:
        use: attack
        once: true
        during: flaring
        effects:
          - { kind: unblockable }
