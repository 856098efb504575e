name: Belisarque
type: demon
icon: tattered-banner
tint: blood
system:
  epithet: the Standards That March Alone
  description: >-
    A war banner twelve feet tall, walking on its pole, embroidered with a victory that has not happened
    yet. Soldiers under it do not tire or doubt. The picture is always accurate about the field and the
    weather, and is vague about who is left standing.
  purpose: A banner under which mortal troops neither tire nor flee.
  drawback: Troops who follow it cannot hear an order to retreat, and it prefers bad odds.
  uses: [war]
  enlightenment: 3
  physical: 4
  social: 6
  mental: 3
  styles:
    - { id: style1, name: Whirling Colours Style, attribute: physical, rating: 10 }
    - { id: style2, name: One More Push Style, attribute: social, rating: 14 }
    - { id: style3, name: Eye for High Ground Style, attribute: mental, rating: 9 }
  arms:
    - name: Gilded finial
      speed: 5
      accuracy: 1
      defence: 2
      rate: 2
      modes:
        - { damage: 4, kind: lethal }
  armour: { name: Wire brocade, soak: 3 }
  urge: Fly over a famous last stand.
  threats:
    - { label: "Show you your own face, stitched among the dead" }
    - { label: "Rally the routed for one more charge", harm: 1 }
    - { label: "Stoop like a hawk, finial first", harm: 2 }
  charms:
    - name: Rally to Me
      keywords: Emotion, Obvious
      text: >-
        Mortal allies who can see it need no rolls against fear or fatigue. When it is furled, they feel all
        that fear and fatigue at once.
    - name: Tomorrow's Tapestry
      keywords: Emotion
      text: >-
        An enemy sees their own face among the dead in its embroidery, and loses heart unless they resist.
      resist: Valour
      cases:
        - { label: Glimpsed, difficulty: 2, willpower: 1 }
        - { label: Shown close, difficulty: 3, willpower: 2 }
      penalty: 2
    - name: Tattered Glory
      text: >-
        It looks all the more glorious when torn, and gains 3 dice on social rolls while it is wounded.
      bonus: 3
      bonusScope: social
items:
  - { name: Never One Step Back, type: principle, icon: inner-self, system: { rating: 5, virtue: valour } }
  - { name: Love for the Common Soldier, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: Disdain for Quartermasters, type: principle, icon: inner-self, system: { rating: 2 } }
