name: Orichalcum Anima
type: discipline
icon: lightning-arc
tint: brass
system:
  key: orichalcumAnima
  group: anima
  openTo: [alchemical]
  description: >-
    The anima effect of the Orichalcum caste of the Alchemical Exalted. It costs no XP, and joins your sheet
    when you first flare your anima.
  ranks:
    - name: Arc Discharge
      text: >-
        Golden lightning jumps from your weapon to the next foe in line. This attack lands in full on one
        more of your targets.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [orichalcum] }
        - { kind: pool }
      roll:
        use: attack
        during: flaring
        effects:
          - { kind: sweep, amount: 1 }
