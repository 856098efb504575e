name: Daybreak Anima
type: discipline
icon: scalpel
tint: blood
system:
  key: daybreakAnima
  group: anima
  openTo: [abyssal]
  description: >-
    The anima effect of the Daybreak caste of the Abyssal Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: Pain Is Only Information
      text: >-
        You study your own injuries, then copy them onto someone within reach. Once a scene, move shock from
        yourself to one target, up to 1 + your Essence.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [daybreak] }
        - { kind: pool }
      roll:
        use: none
        once: true
        during: flaring
        effects:
          - { kind: passWounds, amount: 1, plus: essence, on: first }
