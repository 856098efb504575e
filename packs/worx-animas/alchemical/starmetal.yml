name: Starmetal Anima
type: discipline
icon: targeting
tint: brass
system:
  key: starmetalAnima
  group: anima
  openTo: [alchemical]
  description: >-
    The anima effect of the Starmetal caste of the Alchemical Exalted. It costs no XP, and joins your sheet
    when you first flare your anima.
  ranks:
    - name: Within Tolerance
      text: >-
        Fine lines of rainbow light measure your foe. If this attack hits, it lands on the head, whatever
        the height of its set.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [starmetal] }
        - { kind: pool }
      roll:
        use: attack
        during: flaring
        effects:
          - { kind: aim, face: 10 }
