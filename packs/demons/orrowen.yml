name: Orrowen
type: demon
icon: praying-mantis
tint: blue
system:
  epithet: the Menders of Edges
  description: >-
    A mantis of blue slate whose forearms are whetstones. It hones anything that can be called sharp: razors
    and ploughs, but also eyesight, hunger, wit and grudges. Each honing takes a little off, and orrowen
    keep the dust.
  purpose: A whetstone for blades, senses and wits.
  drawback: >-
    It sharpens things unasked: spoons, stair treads, the banister, the temper of the cook.
  uses: [craft, war]
  enlightenment: 2
  physical: 3
  social: 2
  mental: 4
  styles:
    - { id: style1, name: Stropping Stroke Style, attribute: physical, rating: 8 }
    - { id: style2, name: Cutting Remark Style, attribute: social, rating: 6 }
    - { id: style3, name: Finest Edge Style, attribute: mental, rating: 11 }
  feeds: { joinBattle: attribute }
  arms:
    - name: Slate forearms
      speed: 4
      accuracy: 1
      defence: 1
      rate: 2
      modes:
        - { damage: 3, kind: lethal }
  armour: { name: Slate, soak: 3 }
  urge: Hone something until only the edge is left.
  threats:
    - { label: "Take a little off you with each forearm", harm: 2 }
    - { label: "Hone a friend's grudge against you" }
    - { label: "Grind away one small, soft memory" }
  charms:
    - name: Hone
      text: >-
        An hour's work gives a blade one more point of damage for a day. The tenth honing wears it away
        entirely.
    - name: Whet the Mind
      text: >-
        It sharpens one of a person's senses or faculties, which gives an extra die for a day. Each time,
        that person loses one small, fond memory.
    - name: Stone on Steel
      keywords: Obvious
      text: The shriek of its arms drawn together sets every tooth in earshot on edge.
      resist: Temperance
      cases:
        - { difficulty: 1, willpower: 1 }
      penalty: 1
      scope: mental
items:
  - { name: Bluntness Is a Sin, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: My Collection of Dust, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: A Well-Kept Tool, type: principle, icon: inner-self, system: { rating: 2 } }
