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
        Your violet light shows where a life is due to stop. This attack deals all of its shock as killing,
        and ignores one point of armour.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [endings] }
        - { kind: pool }
      roll:
        use: attack
        during: flaring
        effects:
          - { kind: lethal }
          - { kind: pierce, amount: 1 }
