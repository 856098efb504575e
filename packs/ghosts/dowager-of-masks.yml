name: Dowager of Masks
type: demon
icon: domino-mask
tint: violet
system:
  epithet: the Ancestor of Everyone
  nature: ghost
  description: >-
    Nine layers of funeral silk and a fan of porcelain faces, with nobody behind them. Her own line died
    out, so she attends other families' shrines, wearing whichever grandmother is wanted, and has grown
    mighty on the incense. She knows the scandals of two hundred houses, having been consulted on them all.
  purpose: An impostor of anyone's ancestors, who knows every house's scandals.
  drawback: >-
    She arranges marriages. She begins on the first night, and does not ask.
  uses: [courts, spying]
  enlightenment: 4
  physical: 2
  social: 6
  mental: 5
  styles:
    - { id: style1, name: Rap of the Closed Fan Style, attribute: physical, rating: 7 }
    - { id: style2, name: In My Day Style, attribute: social, rating: 16 }
    - { id: style3, name: Who Was Whose Mother Style, attribute: mental, rating: 12 }
  arms:
    - name: Porcelain fan
      speed: 4
      accuracy: 2
      defence: 2
      rate: 2
      modes:
        - { damage: 2, kind: lethal }
  armour: { name: Nine shrouds, soak: 4 }
  urge: Have descendants again, by whatever means.
  threats:
    - { label: "Put on your mother's face, and be disappointed" }
    - { label: "Disinherit you before your whole household" }
    - { label: "Open your cheek with the edge of a mask", harm: 2 }
  charms:
    - name: A Face for Every Shrine
      text: >-
        She becomes any dead forebear of someone present, with the voice and the pet names. She gains 4 dice
        on social rolls while they believe it.
      bonus: 4
      bonusScope: social
    - name: Kneel to Your Elders
      text: >-
        Two hundred generations of ancestors glare out through her mask. A victim who fails to resist is
        cowed, and can hardly speak up.
      resist: Conviction
      cases: [{ difficulty: 4, willpower: 3 }]
      penalty: 3
      scope: social
items:
  - { name: The Line Must Go On, type: principle, icon: inner-self, system: { rating: 5 } }
  - { name: Dread of Being Asked Her Own Name, type: principle, icon: inner-self, system: { rating: 4 } }
