name: Dragon King Path
type: discipline
icon: dragon-head
tint: green
system:
  key: dragonKing
  group: internal
  openTo: [dragonKing]
  description: >-
    The Dragon Kings are reptile folk who worshipped the Sun before there were humans. They hatch as
    savages, and climb back to wisdom by remembering their past lives.
  ranks:
    - name: Claw and Scale
      text: >-
        You have claws and scales: your unarmed attacks deal killing damage, and you have armour 1
        everywhere. You can learn these virtues: Compassion, Conviction, Duty, Expression, Passion,
        Temperance and Valor.
      duration: permanent
      grants:
        - { kind: naturalWeapon }
        - { kind: armour, amount: 1 }
        - { kind: virtues, options: [compassion, conviction, duty, expression, passion, temperance, valor] }
    - name: Remembered Greatness
      text: >-
        A fine deed reminds you of what you once were. When a roll with a stunt succeeds, you keep its stunt
        dice for your very next roll, on top of any new stunt. After that roll they are gone.
      duration: permanent
      grants:
        - { kind: stuntBank }
    - name: The Old Breath
      text: >-
        You gain a pool of motes, the fuel of your powers, which refills as you rest in Creation, and
        nowhere else. You can attune artifacts of orichalcum, crystal or living plant. You may study martial
        arts: you can buy the Perfected Lotus up to rank 3 (the Root), which opens Terrestrial martial
        paths.
      duration: permanent
      grants:
        - { kind: pool, options: [creation] }
        - { kind: attune, options: [orichalcum, adamant, vegetative] }
        - { kind: lotus, amount: 3 }
    - name: The Short Road
      text: >-
        Magic can stand in for a teacher. You can buy ranks in any esoteric path that you have seen used or
        read about, without joining the order that guards it. This is called force learning, and each use of
        such a rank costs motes equal to its number.
      duration: permanent
      grants:
        - { kind: forceLearn }
    - name: Elemental Study
      text: >-
        You have studied one element until it is part of you. Choose which: you gain its aspect, and can
        learn the paths that call for it. You keep any other aspects.
      duration: permanent
      grants:
        - { kind: aspect, options: [chosen] }
