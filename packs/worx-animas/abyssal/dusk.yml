name: Dusk Anima
type: discipline
icon: reaper-scythe
tint: blood
system:
  key: duskAnima
  group: anima
  openTo: [abyssal]
  description: >-
    The anima effect of the Dusk caste of the Abyssal Exalted. It costs no XP, and joins your sheet when you
    first flare your anima.
  ranks:
    - name: They See Their Own Graves
      text: >-
        Everyone who looks at you sees how they will be buried. Each target has two curse dice in their next
        roll, and a mob suffers a Morale Attack of 3.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [dusk] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: curse, amount: 2 }
          - { kind: rout, amount: 3 }
