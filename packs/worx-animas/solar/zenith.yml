name: Zenith Anima
type: discipline
icon: sun-radiations
tint: gold
system:
  key: zenithAnima
  group: anima
  openTo: [solar]
  description: >-
    The anima effect of the Zenith caste of the Solar Exalted. It costs no XP, and joins your sheet when you
    first flare your anima.
  ranks:
    - name: Noon Casts No Shadow
      text: >-
        Nothing unclean can stay in your light. Each target sheds their oldest harmful condition, and heals
        shock equal to your Essence.
      ours: true
      xp: 0
      motes: 4
      requires:
        - { kind: caste, options: [zenith] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: cleanse, amount: 1 }
          - { kind: heal, amount: 0, plus: essence }
