name: Malefactor Anima
type: discipline
icon: desert-skull
tint: green
system:
  key: malefactorAnima
  group: anima
  openTo: [infernal]
  description: >-
    The anima effect of the Malefactor caste of the Infernal Exalted. It costs no XP, and joins your sheet
    when you first flare your anima.
  ranks:
    - name: The Law of the Desert
      text: >-
        Silver sand hisses around you as you pronounce a law. Once a scene, one target cannot attack until
        the next round ends.
      ours: true
      xp: 0
      motes: 4
      requires:
        - { kind: caste, options: [malefactor] }
        - { kind: pool }
      roll:
        use: none
        once: true
        during: flaring
        effects:
          - {
              kind: condition,
              text: Forbidden to strike,
              option: bar,
              amount: 1,
              rolls: attack,
              lasts: round,
              on: first,
            }
