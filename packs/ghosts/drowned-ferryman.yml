name: Drowned Ferryman
type: demon
icon: sinking-ship
tint: black
system:
  epithet: Who Owes a Crossing
  nature: ghost
  description: >-
    A tall shape in a streaming straw cape, standing in a boat that is plainly on the bottom of a river,
    wherever it happens to be. He overloaded it one festival night for the sake of forty fares. Now he must
    carry as many as he drowned, and will pole across water, fog or a sleeping city to do it. He always
    loses count at thirty-nine.
  purpose: A night passage from any shore to any other.
  drawback: >-
    He cannot turn a passenger away. Anyone who hails the boat, pursuers included, is taken aboard.
  uses: [travel]
  enlightenment: 3
  physical: 5
  social: 3
  mental: 4
  styles:
    - { id: style1, name: Long Pole and Slack Water Style, attribute: physical, rating: 11 }
    - { id: style2, name: Room for One More Style, attribute: social, rating: 8 }
    - { id: style3, name: Knows Every Shoal Style, attribute: mental, rating: 10 }
  arms:
    - name: Ferry pole
      speed: 6
      accuracy: 1
      defence: 2
      rate: 1
      modes:
        - { damage: 5, kind: bashing }
  armour: { name: Sodden cape, soak: 4 }
  urge: Land the fortieth passenger.
  threats:
    - { label: "Sweep you over the side with the pole", harm: 2 }
    - { label: "Fill your lungs with a river that is miles away", harm: 2 }
    - { label: "Set you down on the wrong bank, among the dead" }
  charms:
    - name: The Other Bank
      text: >-
        Between dusk and dawn he ferries a boatload from any shore to any other that one of the passengers
        has stood on.
    - name: Shipping Water
      text: >-
        A river that nobody else can see rises around his victim, who begins to drown unless they resist.
      resist: Physical
      cases: [{ difficulty: 3 }]
      levels: 2
      kind: bashing
items:
  - { name: Everyone Gets Across, type: principle, icon: inner-self, system: { rating: 5 } }
  - { name: Shame at the Sight of Coins, type: principle, icon: inner-self, system: { rating: 3 } }
