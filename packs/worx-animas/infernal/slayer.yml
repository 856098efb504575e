name: Slayer Anima
type: discipline
icon: flaming-claw
tint: green
system:
  key: slayerAnima
  group: anima
  openTo: [infernal]
  description: >-
    The anima effect of the Slayer caste of the Infernal Exalted. It costs no XP, and joins your sheet when
    you first flare your anima.
  ranks:
    - name: Brass Runs like Wax
      text: >-
        Green fire clings to whatever you strike. If this attack hits, the victim's armour is two lower for
        the rest of the scene.
      ours: true
      xp: 0
      motes: 3
      requires:
        - { kind: caste, options: [slayer] }
        - { kind: pool }
      roll:
        use: attack
        during: flaring
        effects:
          - { kind: condition, text: Melted armour, option: exposed, amount: 2 }
