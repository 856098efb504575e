name: Kordroma
type: demon
icon: spider-alt
tint: violet
system:
  epithet: the Trident Weavers
  description: >-
    A hound-sized insect that walks on six limbs and works with six more. It is never still: thread pays out
    behind it, cloth grows before it, and it sings the whole time. It takes a porter's smock as seriously as
    a bridal veil. Elders learn to spin flame or frost, and the handful who can weave midnight itself are
    bitterly envied.


    The breed and its numbers come from the Exalted standalone system hacks; the wording is this project's.
    That text prints DV 1, but its own formula gives (3 + 1) / 2 = 2, which is used here.
  purpose: A tireless weaver, who can spin stone or smoke into cloth.
  drawback: It repeats whatever is said during a fitting, and sulks over any rival's finer cloth.
  uses: [craft]
  enlightenment: 2
  physical: 3
  social: 4
  mental: 4
  styles:
    - { id: style1, name: Worksong of the Ruin Style, attribute: social, rating: 7 }
    - { id: style2, name: Idle Gossiper Style, attribute: social, rating: 6 }
    - { id: style3, name: Subtle Silkweaver Style, attribute: mental, rating: 12 }
    - { id: style4, name: Cloth of (Substance) Style, attribute: mental, rating: 7 }
  feeds: { joinBattle: attribute }
  arms:
    - name: Heavy club-like limbs
      speed: 5
      accuracy: 0
      defence: 1
      rate: 2
      modes:
        - { damage: 4, kind: bashing }
  armour: { name: Chitin hide, soak: 4 }
  urge: Master the weaving of midnight.
  threats:
    - { label: "Club you with six arms, still singing", harm: 1 }
    - { label: "Sew you to the floor with thread of stone" }
    - { label: "Unpick your armour for the yarn" }
  charms:
    - name: (Substance) Weaver
      text: >-
        Each kordroma has studied one substance, such as stone or smoke, until it can draw that into thread
        and handle it like its own silk. It can make things from that material, and needs no tools but its
        own limbs.
items:
  - { name: Weave, type: principle, icon: inner-self, system: { rating: 5 } }
  - { name: Professional Pride, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: Gossiping, type: principle, icon: inner-self, system: { rating: 2 } }
