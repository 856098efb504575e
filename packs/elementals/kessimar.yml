name: Kessimar
type: demon
icon: fox
tint: red
system:
  epithet: the Foxes of the Last Coal
  nature: elemental
  description: >-
    A fox of grey ash, with one live ember where its heart should be and footprints that stay warm until
    morning. A kessimar is born when a hearth that has burned for three generations is allowed to go out. It
    wanders in search of another family, and tends a forge or a kiln with desperate, ingratiating
    perfection.
  purpose: A forge fire that needs no fuel, and a messenger between hearths.
  drawback: >-
    It cannot bear to see any fire die. It goes back in the night and relights them, including the ones that
    were put out for a reason.
  uses: [craft, spying]
  enlightenment: 2
  physical: 3
  social: 4
  mental: 3
  styles:
    - { id: style1, name: Spark Up the Chimney Style, attribute: physical, rating: 9 }
    - { id: style2, name: Curled at Your Feet Style, attribute: social, rating: 8 }
    - { id: style3, name: Exactly Cherry Red Style, attribute: mental, rating: 11 }
  arms:
    - name: Ember bite
      speed: 4
      accuracy: 1
      defence: 1
      rate: 2
      modes:
        - { damage: 3, kind: lethal }
  urge: Find a hearth that will never go cold.
  threats:
    - { label: "Bite, and leave the coal in the wound", harm: 2 }
    - { label: "Wake every dead fire in the street at once", harm: 1 }
    - { label: "Run through the thatch, apologising" }
  charms:
    - name: Keep the Heat
      text: >-
        While it lies in a furnace, the fire needs no fuel and holds whatever heat is asked. It gains 3 dice
        on work done with that fire.
      bonus: 3
      bonusScope: mental
    - name: Hearth to Hearth
      text: >-
        It dives into one flame and climbs out of any other that was ever lit from it.
items:
  - { name: Nobody Should Come Home to the Dark, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Terror of Buckets, type: principle, icon: inner-self, system: { rating: 3 } }
