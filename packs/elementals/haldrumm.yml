name: Haldrumm
type: demon
icon: lightning-storm
tint: blue
system:
  epithet: the Thunder Drovers
  nature: elemental
  description: >-
    A bow-legged giant of slate-coloured cloud, with a crook of standing lightning and a voice that arrives
    some seconds after his mouth has moved. Haldrumm herd storms from summer to winter pasture and know each
    one by name. They will turn the flock over a battlefield for a fair price, and afterwards count it
    anxiously.
  purpose: A storm for hire, and a night's flight for twelve.
  drawback: >-
    His storms follow him. Wherever he serves it rains, harder each day, until he is sent home.
  uses: [war, travel]
  enlightenment: 4
  physical: 6
  social: 3
  mental: 3
  styles:
    - { id: style1, name: Crook and Bellow Style, attribute: physical, rating: 13 }
    - { id: style2, name: Calling the Flock Style, attribute: social, rating: 9 }
    - { id: style3, name: Reading the High Pastures Style, attribute: mental, rating: 8 }
  arms:
    - name: Lightning crook
      speed: 5
      accuracy: 2
      defence: 1
      rate: 1
      range: "60"
      modes:
        - { damage: 7, kind: lethal }
  armour: { name: Fleece of hail, soak: 5 }
  urge: Bring every storm home alive.
  threats:
    - { label: "Hook you off your feet with a bolt", harm: 3 }
    - { label: "Stampede a squall through your ranks", harm: 2 }
    - { label: "Drown out every order that you give" }
  charms:
    - name: Late Thunder
      text: >-
        He shouts, and nothing happens. Three breaths later, the thunderclap strikes everyone in front of
        him.
      resist: Physical
      cases: [{ difficulty: 3 }]
      penalty: 2
      scope: physical
      levels: 1
      kind: bashing
    - name: Ride the Bellwether
      text: >-
        He seats up to twelve passengers on his steadiest cloud, which covers three hundred miles in a
        night. They arrive soaked.
items:
  - { name: No Stray Is Left Behind, type: principle, icon: inner-self, system: { rating: 5 } }
  - {
      name: Contempt for Those Who Pray for Sunshine,
      type: principle,
      icon: inner-self,
      system: { rating: 2 },
    }
