name: Sillowick
type: demon
icon: tornado
tint: blue
system:
  epithet: the Winds That Carry Tales
  nature: elemental
  description: >-
    A flock of dry leaves, hat ribbons and other people's laundry, holding the shape of a heron. Sillowick
    pick up whatever is said out of doors and cannot put it down until they have said it to somebody else,
    in the speaker's own voice. Northern villages hold their weddings in a gale and their quarrels in the
    cellar.
  purpose: A gossip that repeats whatever was said out of doors.
  drawback: >-
    It repeats its summoner's words as faithfully as anyone else's, and always to the person they were
    about.
  uses: [spying, travel]
  enlightenment: 1
  physical: 2
  social: 3
  mental: 2
  styles:
    - { id: style1, name: Over the Wall and Gone Style, attribute: physical, rating: 8 }
    - { id: style2, name: You Did Not Hear It From Me Style, attribute: social, rating: 8 }
  arms:
    - name: Grit and twigs
      speed: 4
      accuracy: 1
      defence: 2
      rate: 2
      modes:
        - { damage: 0, kind: bashing }
  urge: Be the first with the news.
  threats:
    - { label: "Say what you said last night, in your voice" }
    - { label: "Snatch the paper out of your hand" }
    - { label: "Throw a road's worth of grit in your eyes", harm: 1 }
  charms:
    - name: Downwind of Everything
      text: >-
        It recalls any words spoken under the open sky within ten miles since dawn. It gains 3 dice to find
        one conversation among them.
      bonus: 3
      bonusScope: mental
    - name: Steal the Breath
      text: >-
        It snatches away the next thing that its victim meant to say. Unless they resist, they are left
        stammering.
      resist: Social
      cases: [{ difficulty: 2, willpower: 1 }]
      penalty: 2
      scope: social
items:
  - { name: A Secret Is a Kind of Cage, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Horror of Shut Windows, type: principle, icon: inner-self, system: { rating: 3 } }
