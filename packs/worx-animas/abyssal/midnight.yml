name: Midnight Anima
type: discipline
icon: raise-skeleton
tint: blood
system:
  key: midnightAnima
  group: anima
  openTo: [abyssal]
  description: >-
    The anima effect of the Midnight caste of the Abyssal Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: No Leave to Lie Down
      text: >-
        You preach that death is no excuse. The fallen of one mob rise as corpses, and it regains members
        equal to 2 plus your Essence, up to its full strength.
      ours: true
      xp: 0
      motes: 4
      requires:
        - { kind: caste, options: [midnight] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: muster, amount: 2, plus: essence, on: first }
