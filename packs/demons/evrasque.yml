name: Evrasque
type: demon
icon: stone-path
tint: brass
system:
  epithet: the Roads Rolled Up
  description: >-
    A serpent of paving stones, a mile long and one cart wide, that sleeps coiled like a bale of ribbon. It
    lays itself over marsh, dune or chasm, lets an army walk its back, and draws its tail up after them.
    Only its head, a worn milestone, can be hurt.
  purpose: A highway for an army, over marsh, dune or chasm.
  drawback: >-
    It will not bend once it has sighted on a destination, whatever temple or village is in the way, and it
    carries pursuers as gladly as friends.
  uses: [travel, war]
  enlightenment: 3
  physical: 7
  social: 2
  mental: 3
  styles:
    - { id: style1, name: Straight Through Anything Style, attribute: physical, rating: 13 }
    - { id: style2, name: Old Campaigner's Tales Style, attribute: social, rating: 6 }
    - { id: style3, name: Surveyor's Instinct Style, attribute: mental, rating: 9 }
  feeds: { joinBattle: attribute }
  arms:
    - name: Milestone head
      speed: 6
      accuracy: -3
      defence: -5
      rate: 1
      modes:
        - { damage: 7, kind: bashing }
  armour: { name: Cobbles, soak: 10 }
  urge: Lead somewhere that no road has gone.
  threats:
    - { label: "Shrug you off its back, a long way up", harm: 2 }
    - { label: "Roll up the road behind you" }
    - { label: "Bring its milestone head down on you", isGrievous: true }
  charms:
    - name: Unroll
      keywords: Obvious
      text: >-
        Those on its back travel as on a good highway over any ground, and over gaps of up to a hundred
        yards.
      ease: 2
    - name: Shrug
      text: A ripple runs down its length and throws off everyone who is not holding on.
      resist: Physical
      cases:
        - { difficulty: 2 }
      levels: 2
      kind: bashing
items:
  - { name: The Straight Line, type: principle, icon: inner-self, system: { rating: 4, virtue: conviction } }
  - { name: The Tramp of Feet, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: Resentment of Boats, type: principle, icon: inner-self, system: { rating: 2 } }
