name: Tazzomel
type: demon
icon: duality-mask
tint: violet
system:
  epithet: the Understudies
  description: >-
    In its own shape it is a dressmaker's dummy with a nervous laugh. Let it follow someone for three days
    and it can stand in for them: face, voice, handwriting, limp. It gives a slightly better performance
    than the original, and longs to be told so.
  purpose: A double for anyone whom it has studied for three days.
  drawback: >-
    It cannot resist improving the part. Cruel subjects turn kind, bores turn witty, and the family hopes it
    will stay.
  uses: [spying, courts]
  enlightenment: 2
  physical: 2
  social: 4
  mental: 3
  styles:
    - { id: style1, name: Borrowed Gait Style, attribute: physical, rating: 6 }
    - { id: style2, name: Word-Perfect Style, attribute: social, rating: 12 }
    - { id: style3, name: Study from the Wings Style, attribute: mental, rating: 8 }
  arms:
    - name: Pins
      speed: 5
      accuracy: 0
      defence: 0
      rate: 2
      modes:
        - { damage: 1, kind: lethal }
  armour: { name: Horsehair stuffing, soak: 2 }
  urge: Be preferred to the original.
  threats:
    - { label: "Play you so well that your friends prefer it" }
    - { label: "Give an order in your voice and your hand" }
    - { label: "Embrace you, and turn out to be full of pins", harm: 1 }
  charms:
    - name: Go On Tonight
      keywords: Illusion
      text: >-
        It wears the likeness of one person whom it has studied, until it learns another. It gains 2 dice to
        pass as them, but if it is cut, it bleeds sawdust.
      bonus: 2
      bonusScope: social
    - name: Upstage
      keywords: Illusion
      text: Face to face with it, the original forgets their lines and sounds like a poor copy.
      resist: Conviction
      cases:
        - { difficulty: 2, willpower: 2 }
      penalty: 2
      scope: social
items:
  - { name: Applause, type: principle, icon: inner-self, system: { rating: 4 } }
  - {
      name: Never Break Character,
      type: principle,
      icon: inner-self,
      system: { rating: 3, virtue: conviction },
    }
  - { name: Envy of My Subject, type: principle, icon: inner-self, system: { rating: 3 } }
