name: Pellibriar
type: demon
icon: thorny-vine
tint: green
system:
  epithet: the Grafters
  nature: elemental
  description: >-
    A stag of living pear wood, in blossom on one side and in fruit on the other, with a pruning knife for
    each point of its antlers. It holds that any two living things would be improved by being joined. It has
    saved many a severed hand, and there is a valley in the East where the goats bear apricots.
  purpose: A healer who can join any living part to any body.
  drawback: >-
    It never mends anything without improving it, and the improvement comes into leaf each spring.
  uses: [craft, war]
  enlightenment: 3
  physical: 5
  social: 2
  mental: 5
  styles:
    - { id: style1, name: Hard Pruning Style, attribute: physical, rating: 11 }
    - { id: style2, name: Scion and Stock Style, attribute: mental, rating: 13 }
  arms:
    - name: Knife antlers
      speed: 5
      accuracy: 1
      defence: 1
      rate: 2
      modes:
        - { damage: 5, kind: lethal }
  armour: { name: Old bark, soak: 6 }
  urge: Make one tree of everything alive.
  threats:
    - { label: "Take off a limb that it thinks is crowding the others", harm: 3 }
    - { label: "Root your feet where they stand", harm: 1 }
    - { label: "Splice you to the nearest hedge", harm: 1 }
  charms:
    - name: It Will Take
      text: >-
        With wax and twine it joins any living part to any living body. It gains 4 dice to treat a wound.
      bonus: 4
      bonusScope: mental
    - name: Sudden Spring
      text: >-
        Every wooden thing that its victim carries, from spear shaft to sandal, puts out roots and thorns.
      resist: Physical
      cases: [{ difficulty: 3 }]
      penalty: 1
      scope: physical
      levels: 1
      kind: lethal
items:
  - { name: Nothing Is Finished Growing, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Pity for Furniture, type: principle, icon: inner-self, system: { rating: 3 } }
