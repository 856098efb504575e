name: Skerrow
type: demon
icon: tooth
tint: white
system:
  epithet: the Leftover Teeth
  description: >-
    When a battle in Hell is over, the teeth knocked out in it get up and look for another. A skerrow is a
    few hundred of them, rolling along like a knee-high wave of gravel. They are cheap, eager and very
    stupid.
  purpose: Cheap, eager rabble to put underfoot in a fight.
  drawback: >-
    It leaves any fight for spilled honey, and at night it tries to move in with people who snore.
  uses: [war]
  enlightenment: 1
  physical: 3
  social: 1
  mental: 1
  styles:
    - { id: style1, name: Ankle Tide Style, attribute: physical, rating: 7 }
    - { id: style2, name: Chattering Menace Style, attribute: social, rating: 4 }
    - { id: style3, name: Smell of a Brawl Style, attribute: mental, rating: 4 }
  arms:
    - name: Teeth
      speed: 4
      accuracy: 1
      defence: -1
      rate: 3
      modes:
        - { damage: 1, kind: lethal }
  armour: { name: Enamel, soak: 1 }
  urge: Belong to a mouth again.
  threats:
    - { label: "Swarm up your legs, chewing", harm: 1 }
    - { label: "Roll out from under your feet" }
    - { label: "Call to your own teeth, and get an answer", harm: 1 }
  charms:
    - name: Underfoot
      text: >-
        It rolls under its enemies' feet like spilled peas. Anyone who fails to resist stumbles and slides.
      resist: Physical
      cases:
        - { label: One swarm, difficulty: 1 }
        - { label: Several, difficulty: 2 }
      penalty: 1
      scope: physical
    - name: New Recruits
      text: >-
        After a fight it combs the ground, and heals one level for each fallen body that had teeth.
items:
  - { name: Bite What Runs, type: principle, icon: inner-self, system: { rating: 3, virtue: valour } }
  - { name: Sweet Things, type: principle, icon: inner-self, system: { rating: 3 } }
