name: Sarrowhale
type: demon
icon: sperm-whale
tint: blue
system:
  epithet: the Whales of the Upper Dust
  description: >-
    Forty yards of hollow bone and sailcloth, swimming through the air with its mouth open. It lives on
    distance, and strains the miles out of a journey as other whales strain krill. Sixty passengers can ride
    in its ribs, and arrive with a vague sense of having been robbed.
  purpose: A flying ship for sixty, which does a month's march in a day.
  drawback: >-
    It must fly five hundred miles a week or starve, and can be seen from three provinces. Any route that it
    has flown stays shortened for a season, so an army can follow it in days.
  uses: [travel]
  enlightenment: 4
  physical: 9
  social: 3
  mental: 3
  styles:
    - { id: style1, name: Horizon-Swallowing Style, attribute: physical, rating: 14 }
    - { id: style2, name: Slow Song Style, attribute: social, rating: 7 }
    - { id: style3, name: Migrant's Memory Style, attribute: mental, rating: 10 }
  feeds: { joinBattle: attribute }
  arms:
    - name: Flukes
      speed: 6
      accuracy: -4
      defence: -8
      rate: 1
      modes:
        - { damage: 8, kind: bashing }
  armour: { name: Sailcloth and bone, soak: 4 }
  urge: Eat the longest way there is.
  threats:
    - { label: "Dive, and flatten the field with the wind of it", harm: 2 }
    - { label: "Swallow the miles between you and your enemy" }
    - { label: "Bring its flukes down on you", isGrievous: true }
  charms:
    - name: Strain the Miles
      keywords: Obvious
      text: Under open sky it covers a month's march in a day.
    - name: Sounding
      keywords: Obvious
      text: >-
        It dives at the ground and pulls up late. The wind of it flattens tents, crops and ranks.
      resist: Physical
      cases:
        - { difficulty: 3 }
      penalty: 1
      scope: physical
      levels: 1
      kind: bashing
    - name: Far Call
      text: It can sing a message to any other sarrowhale under the same sky.
items:
  - { name: Never the Same Route Twice, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Longing for My Pod, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Fear of Ceilings, type: principle, icon: inner-self, system: { rating: 3 } }
