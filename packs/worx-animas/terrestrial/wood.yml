name: Wood Anima
type: discipline
icon: vine-leaf
tint: green
system:
  key: woodAnima
  group: anima
  openTo: [terrestrial]
  description: >-
    The anima effect of the Wood caste of the Terrestrial Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: Sap Rising
      text: >-
        Leaves unfold in your light, and flesh follows their example. One target heals a point of shock each
        round for the rest of the scene.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [wood] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: condition, text: Green and growing, option: regrow, amount: 1, on: first }
