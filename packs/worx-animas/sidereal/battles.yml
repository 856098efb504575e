name: Battles Anima
type: discipline
icon: crossed-swords
tint: violet
system:
  key: battlesAnima
  group: anima
  openTo: [sidereal]
  description: >-
    The anima effect of the Battles caste of the Sidereal Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: Not the Blow That Is Written
      text: >-
        You have read how this battle goes, and your red light warns your comrades in time. Each target has
        1 more armour against the next blow, and you ask the GM whom the enemy will strike, what they are
        holding back, or what would make them run.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [battles] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: ward, amount: 1 }
          - kind: ask
            amount: 1
            text: |-
              Whom will the enemy strike next?
              What are they holding back?
              What would make them run?
