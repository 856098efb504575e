name: Moonshadow Anima
type: discipline
icon: moon-bats
tint: blood
system:
  key: moonshadowAnima
  group: anima
  openTo: [abyssal]
  description: >-
    The anima effect of the Moonshadow caste of the Abyssal Exalted. It costs no XP, and joins your sheet
    when you first flare your anima.
  ranks:
    - name: The Dead Are Witnesses
      text: >-
        Ghosts gather in your light to hear an accusation. One target who has broken a promise to you has
        two curse dice in every roll, until they make it good or the curse is lifted.
      when: The target has broken a promise to you
      ours: true
      xp: 0
      motes: 4
      requires:
        - { kind: caste, options: [moonshadow] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: condition, text: Oathbreaker, option: cursed, amount: 2, lasts: lasting, on: first }
