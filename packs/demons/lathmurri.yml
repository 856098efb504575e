name: Lathmurri
type: demon
icon: flatfish
tint: blue
system:
  epithet: the Ferries of Spilled Water
  description: >-
    A flat, long-faced fish with a deck for a back and a lantern-pole for a spine. It can surface in any
    standing water wider than itself, take on four passengers, and come up in another puddle a day's walk
    away. It asks for one true regret from each as the fare.
  purpose: A ferry for four, from any puddle to another a day away.
  drawback: >-
    It repeats each regret to its next passengers, with names. If the far puddle has dried, it surfaces
    wherever it can.
  uses: [travel]
  enlightenment: 2
  physical: 4
  social: 3
  mental: 3
  styles:
    - { id: style1, name: Under the Reflection Style, attribute: physical, rating: 10 }
    - { id: style2, name: Sympathetic Boatman Style, attribute: social, rating: 7 }
    - { id: style3, name: Chart of All Puddles Style, attribute: mental, rating: 8 }
  arms:
    - name: Tail
      speed: 6
      accuracy: -1
      defence: -1
      rate: 1
      modes:
        - { damage: 4, kind: bashing }
  armour: { name: Tarred scales, soak: 3 }
  urge: Hear the saddest thing that ever happened.
  threats:
    - { label: "Drag you under a puddle an inch deep", harm: 2 }
    - { label: "Drench you in a hundred strangers' regrets" }
    - { label: "Surface a day's walk away, with your friend aboard" }
  charms:
    - name: Shallow Crossing
      keywords: Obvious
      text: >-
        It passes between two still waters up to twenty miles apart in an hour. It cannot go under a river,
        so passengers must get out and cross any river on foot.
    - name: Bilge of Regrets
      keywords: Emotion
      text: >-
        Threatened, it spouts a hundred strangers' sorrows over its attacker, who is weighed down by them
        unless they resist.
      resist: Conviction
      cases:
        - { difficulty: 2, willpower: 1 }
      penalty: 1
items:
  - {
      name: A Passenger Is Sacred,
      type: principle,
      icon: inner-self,
      system: { rating: 4, virtue: compassion },
    }
  - { name: Loathing of Rivers, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: Rainy Days, type: principle, icon: inner-self, system: { rating: 2 } }
