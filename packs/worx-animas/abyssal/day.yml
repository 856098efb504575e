name: Day Anima
type: discipline
icon: hooded-assassin
tint: blood
system:
  key: dayAnima
  group: anima
  openTo: [abyssal]
  description: >-
    The anima effect of the Day caste of the Abyssal Exalted. It costs no XP, and joins your sheet when you
    first flare your anima.
  ranks:
    - name: One More Mourner
      text: >-
        Your anima is a cold fog, in which the living do not care to look at one another. A Stealth or Lie
        roll has a master die. If it succeeds, your targets cannot make Sense rolls until the next round
        ends.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [day] }
        - { kind: pool }
      roll:
        skills: [stealth, lie]
        during: flaring
        effects:
          - { kind: master, amount: 1 }
          - { kind: condition, text: Dares not look, option: bar, rolls: sense, lasts: round }
