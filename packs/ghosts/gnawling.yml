name: Gnawling
type: demon
icon: ghost
tint: blood
system:
  epithet: the Famine Children
  nature: ghost
  description: >-
    Small, quick and mostly mouth, in a smock that was handed down too many times. Gnawlings died in a
    hungry winter within sight of a full granary. They can smell hoarded food through ten feet of stone and
    get in through any gap that a mouse could. Nothing that they eat stays with them; it falls through, as
    frost.
  purpose: A burglar that smells out hoards and slips through any crack.
  drawback: >-
    It must be given a bowl at every meal. If it is once forgotten, all the food in the house turns to
    chaff.
  uses: [spying, war]
  enlightenment: 1
  physical: 3
  social: 2
  mental: 2
  styles:
    - { id: style1, name: Under the Granary Door Style, attribute: physical, rating: 9 }
    - { id: style2, name: Smell of Someone Else's Bread Style, attribute: mental, rating: 8 }
  arms:
    - name: Milk teeth
      speed: 4
      accuracy: 1
      defence: 0
      rate: 3
      modes:
        - { damage: 2, kind: lethal }
  urge: Be full, just once.
  threats:
    - { label: "Fasten on your arm and not let go", harm: 1 }
    - { label: "Empty your packs in the night" }
    - { label: "Stand at the edge of the firelight, watching you eat" }
  charms:
    - name: Share
      text: >-
        Its touch passes on its hunger. A victim who fails to resist is as weak as if they had not eaten for
        nine days.
      resist: Physical
      cases: [{ difficulty: 2 }]
      penalty: 2
      scope: physical
    - name: Thin Enough
      text: >-
        It slips through any crack. It gains 2 dice to break in or to escape.
      bonus: 2
      bonusScope: physical
items:
  - { name: Hatred of Locked Larders, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Loyalty to Whoever Fed It Last, type: principle, icon: inner-self, system: { rating: 3 } }
