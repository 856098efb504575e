name: Maravelle
type: demon
icon: wave-crest
tint: blue
system:
  epithet: the Aunts of the Undertow
  nature: elemental
  description: >-
    A stout woman of green water, with a shawl of foam and small fish going about their business in her
    arms. Maravelle believe that everything on land has been left out by mistake and will spoil. They know
    each wreck on their coast, keep it beautifully tidy, and ask after the families of the crew.
  purpose: A guide to wrecks, who lets six people breathe water.
  drawback: >-
    Whatever she grows fond of she puts away safely, at the bottom of the sea.
  uses: [travel, war]
  enlightenment: 3
  physical: 5
  social: 5
  mental: 3
  styles:
    - { id: style1, name: Come Along Now Style, attribute: physical, rating: 12 }
    - { id: style2, name: You Look Half Starved Style, attribute: social, rating: 10 }
    - { id: style3, name: Inventory of the Deep Style, attribute: mental, rating: 8 }
  arms:
    - name: Riptide embrace
      speed: 5
      accuracy: 2
      defence: 1
      rate: 1
      modes:
        - { damage: 4, kind: bashing }
  armour: { name: Yielding water, soak: 6 }
  urge: Gather everything in before it gets broken.
  threats:
    - { label: "Hug you until the bubbles stop", harm: 2 }
    - { label: "Tidy your weapon away into the sea" }
    - { label: "Draw the ship gently backwards onto the reef", harm: 1 }
  charms:
    - name: Tucked In
      text: >-
        Up to six people whom she wraps in her shawl breathe water, and stay warm, for as long as they do as
        they are told.
    - name: Time for Bed
      text: >-
        She hums a lullaby. Listeners who fail to resist grow heavy-limbed and drowsy.
      resist: Conviction
      cases: [{ difficulty: 3, willpower: 2 }]
      penalty: 2
      scope: all
items:
  - { name: It Is for Your Own Good, type: principle, icon: inner-self, system: { rating: 5 } }
  - { name: Grief for Anything Left on a Beach, type: principle, icon: inner-self, system: { rating: 3 } }
