name: Molluch
type: demon
icon: grasping-slug
tint: white
system:
  epithet: the Patient Mortar
  description: >-
    A slug the size of a loaf, which eats rubble and leaves a trail that sets harder than the stone it came
    from. A dozen will close a breach overnight. Mollucha have no notion that some holes are there on
    purpose.
  purpose: A mason that closes a breach overnight.
  drawback: >-
    Unwatched, it goes on to the windows, the chimneys, the well and the mouths of sleepers.
  uses: [craft]
  enlightenment: 1
  physical: 2
  social: 1
  mental: 2
  styles:
    - { id: style1, name: Seamless Course Style, attribute: physical, rating: 8 }
    - { id: style2, name: Where the Wall Aches Style, attribute: mental, rating: 7 }
  arms:
    - name: Rasping tongue
      speed: 6
      accuracy: -1
      defence: -2
      rate: 1
      modes:
        - { damage: 1, kind: bashing }
  armour: { name: Crust of set lime, soak: 5 }
  urge: Leave no gap unfilled.
  threats:
    - { label: "Set your foot fast in new stone" }
    - { label: "Brick up the way that you came in" }
    - { label: "Mistake your mouth for a crack that needs filling", harm: 1 }
  charms:
    - name: Make Whole
      text: >-
        Given its own weight in rubble each hour, it mends masonry, tile or pottery so that no join can be
        found.
      ease: 1
    - name: Quick Lime
      keywords: Crippling
      text: >-
        Anyone who treads in its fresh trail must wrench free at once, or drag a stone boot for the rest of
        the scene.
      resist: Physical
      cases:
        - { difficulty: 1 }
      penalty: 1
      scope: physical
items:
  - { name: A Sound Wall, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Hatred of Salt, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: Damp Shade, type: principle, icon: inner-self, system: { rating: 1 } }
