name: Soulsteel Anima
type: discipline
icon: screaming
tint: brass
system:
  key: soulsteelAnima
  group: anima
  openTo: [alchemical]
  description: >-
    The anima effect of the Soulsteel caste of the Alchemical Exalted. It costs no XP, and joins your sheet
    when you first flare your anima.
  ranks:
    - name: The Choir in the Plating
      text: >-
        The souls in your armour scream the name of one target. Once a scene, that target loses motes equal
        to 3 + your Essence, and loses a die from their next roll.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [soulsteel] }
        - { kind: pool }
      roll:
        use: none
        once: true
        during: flaring
        effects:
          - { kind: burn, amount: 3, plus: essence, on: first }
          - { kind: hinder, amount: 1, on: first }
