name: Issaveth
type: demon
icon: butterfly
tint: white
system:
  epithet: the Moths of the Unsent Letter
  description: >-
    A moth as broad as an open book, with wings of scorched paper. It feeds on what people nearly said.
    Drafts burned, confessions swallowed and orders thought better of all surface on its wings in the
    author's own hand, and fade by morning.
  purpose: A reader of burned letters and of things left unsaid.
  drawback: >-
    Unless it is caged by dawn it takes each message to the person it was meant for. It feeds on its master
    as well.
  uses: [spying]
  enlightenment: 3
  physical: 2
  social: 3
  mental: 5
  styles:
    - { id: style1, name: Ash on the Updraught Style, attribute: physical, rating: 10 }
    - { id: style2, name: Pregnant Pause Style, attribute: social, rating: 8 }
    - { id: style3, name: Reading the Crossed-Out Style, attribute: mental, rating: 14 }
  arms:
    - name: Paper cut
      speed: 4
      accuracy: -2
      defence: 2
      rate: 1
      modes:
        - { damage: 0, kind: lethal }
  urge: Deliver what was never meant to be sent.
  threats:
    - { label: "Spread on its wings what you decided not to say" }
    - { label: "Deliver the letter that you burned" }
    - { label: "Brush your throat with a thousand paper edges", harm: 1 }
  charms:
    - name: Sift the Grate
      text: >-
        From ash or pulp it recovers any writing that its own author destroyed within the year.
      ease: 2
    - name: Tip of the Tongue
      keywords: Compulsion
      text: >-
        It settles on someone's shoulder. Unless they resist, the last thing that they decided not to say
        appears on its wings, and they are flustered for the rest of the scene.
      resist: Temperance
      cases:
        - { difficulty: 3, willpower: 2 }
      penalty: 1
      scope: social
items:
  - {
      name: Words Belong to Their Addressee,
      type: principle,
      icon: inner-self,
      system: { rating: 4, virtue: compassion },
    }
  - { name: Candle Flames, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: Distaste for Plain Speakers, type: principle, icon: inner-self, system: { rating: 2 } }
