name: Journeys Anima
type: discipline
icon: compass
tint: violet
system:
  key: journeysAnima
  group: anima
  openTo: [sidereal]
  description: >-
    The anima effect of the Journeys caste of the Sidereal Exalted. It costs no XP, and joins your sheet
    when you first flare your anima.
  ranks:
    - name: The Road Is Shorter than It Was
      text: >-
        Yellow light runs along the way ahead and folds it up. Once a scene, a journey that you lead takes
        one step less time: a month becomes a week, a week a day, and a day an hour.
      ours: true
      xp: 0
      motes: 4
      requires:
        - { kind: caste, options: [journeys] }
        - { kind: pool }
      roll:
        use: none
        once: true
        during: flaring
        effects:
          - { kind: shorten, amount: 1 }
