name: Fiend Anima
type: discipline
icon: shadow-follower
tint: green
system:
  key: fiendAnima
  group: anima
  openTo: [infernal]
  description: >-
    The anima effect of the Fiend caste of the Infernal Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: Your Shadow Told Me
      text: >-
        In your black light, other people's shadows act out their secrets. Ask the GM what someone present
        is ashamed of, which promise they want to break, or what bribe they would take.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [fiend] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - {
              kind: ask,
              amount: 1,
              text: "What is this person most ashamed of?\nWhich promise do they want to break?\nWhat would they take as a bribe?",
            }
