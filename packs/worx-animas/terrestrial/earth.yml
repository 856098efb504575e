name: Earth Anima
type: discipline
icon: stone-block
tint: white
system:
  key: earthAnima
  group: anima
  openTo: [terrestrial]
  description: >-
    The anima effect of the Earth caste of the Terrestrial Exalted. It costs no XP, and joins your sheet
    when you first flare your anima.
  ranks:
    - name: Skin of the Mountain
      text: >-
        White dust settles on you and sets hard, drawing out poison as it dries. You have 1 more armour
        everywhere for the rest of the scene, and shed your oldest harmful condition.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [earth] }
        - { kind: pool }
      roll:
        use: none
        during: flaring
        effects:
          - { kind: condition, text: Stone skin, option: armour, amount: 1, on: self }
          - { kind: cleanse, amount: 1, on: self }
