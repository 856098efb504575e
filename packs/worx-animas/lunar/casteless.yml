name: Casteless Anima
type: discipline
icon: transfuse
tint: silver
system:
  key: castelessAnima
  group: anima
  openTo: [lunar]
  description: >-
    The anima effect of a casteless Lunar. It costs no XP, and joins your sheet when you first flare your
    anima.
  ranks:
    - name: Never the Same Twice
      text: >-
        Your outline runs like quicksilver. You stop being prone, pinned or disarmed, and heal one shock.
      ours: true
      xp: 0
      motes: 2
      requires:
        - { kind: caste, options: [casteless] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: free, on: self }
          - { kind: heal, amount: 1, on: self }
