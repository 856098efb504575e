name: Tolmagund
type: demon
icon: ringing-bell
tint: green
system:
  epithet: the Founders of Bells
  description: >-
    A headless bull of green bronze, with a crucible slung between its shoulders. It casts bells from things
    that are not metal: a year of peace, a family's luck, the sound of a particular voice. Rung, the bell
    gives back what went into it, to everyone in earshot, for as long as the note lasts.
  purpose: A bell-maker who can cast a bell out of luck, peace or a memory.
  drawback: >-
    Whatever goes into the crucible is gone from the world for good, and it always asks for the thing that
    its patron can least spare.
  uses: [craft]
  enlightenment: 4
  physical: 6
  social: 2
  mental: 6
  styles:
    - { id: style1, name: Pour Without Trembling Style, attribute: physical, rating: 10 }
    - { id: style2, name: Tolling Pronouncement Style, attribute: social, rating: 8 }
    - { id: style3, name: Impossible Alloy Style, attribute: mental, rating: 17 }
    - { id: style4, name: Assayer of Intangibles Style, attribute: mental, rating: 12 }
  feeds: { joinBattle: attribute }
  arms:
    - name: Foundry body
      speed: 6
      accuracy: -1
      defence: -2
      rate: 1
      modes:
        - { label: hooves, damage: 6, kind: bashing }
        - { label: spilled melt, damage: 4, kind: aggravated }
  armour: { name: Bell bronze, soak: 10 }
  urge: Cast the bell after which nothing need be rung.
  threats:
    - { label: "Tip its crucible over you", isGrievous: true }
    - { label: "Strike its flank, and set your last lie ringing" }
    - { label: "Trample you under four tons of bronze", harm: 2 }
  charms:
    - name: Render Down
      keywords: Shaping
      text: >-
        With the owner's spoken consent it melts a quality, a memory or a Principle, and in nine days casts
        it as a bell.
    - name: Proof Stroke
      keywords: Obvious
      text: >-
        It strikes its own flank. Anyone present who has lied that day rings, faintly and flat, whenever
        they speak.
      resist: Conviction
      cases:
        - { difficulty: 3, willpower: 2 }
      penalty: 2
      scope: social
items:
  - {
      name: Only the Best Ingredients,
      type: principle,
      icon: inner-self,
      system: { rating: 5, virtue: conviction },
    }
  - { name: A Flawed Bell Must Be Broken, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: Reverence for Silence, type: principle, icon: inner-self, system: { rating: 2 } }
