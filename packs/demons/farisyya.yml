name: Farisyya
type: demon
icon: mounted-knight
tint: green
system:
  epithet: Cataphracts of the Flower and Thorn
  description: >-
    A warhorse of living wood, which is grown like a tree. Stay in its saddle too long and roots creep up
    through your thighs; from then on you are its puppet, dressed in scavenged mail and made to carry a
    thorn as long as a mast for its lance. Farisyya live for renown and bend for nobody.


    These figures suit a full-grown farisy that wears an ordinary rider. The breed and its numbers come from
    the Exalted standalone system hacks; the wording is this project's.
  purpose: Heavy cavalry that charges through bog and bramble.
  drawback: >-
    Two in one stable will feud unless they are given tournaments to settle it, and any rider who lingers
    becomes rooted to the saddle for good.
  uses: [war, travel]
  enlightenment: 3
  physical: 6
  social: 4
  mental: 3
  styles:
    - { id: style1, name: Vine-Wreathed Cataphract Style, attribute: physical, rating: 13 }
    - { id: style2, name: Tireless Steed Style, attribute: physical, rating: 9 }
    - { id: style3, name: Silken Courtier Style, attribute: social, rating: 6 }
    - { id: style4, name: Vainglorious Braggart Style, attribute: social, rating: 8 }
    - { id: style5, name: Swamplands Scout, attribute: mental, rating: 7 }
    - { id: style6, name: Princeling Poet Style, attribute: mental, rating: 6 }
  arms:
    - name: Thorn-lance
      speed: 6
      accuracy: -1
      defence: -3
      rate: 1
      modes:
        - { label: charging, damage: 10, kind: lethal }
        - { label: otherwise, damage: 5, kind: lethal }
  armour: { name: Mail over hardwood, soak: 11 }
  urge: Be acknowledged the finest farisy that ever lived.
  threats:
    - { label: "Spit you on a thorn as long as a mast", isGrievous: true }
    - { label: "Ride down whoever stands beside you", harm: 1 }
    - { label: "Send roots creeping up through your boots" }
  charms:
    - name: Riders of the Glade
      text: >-
        Bog and bramble are its home pasture. Neither slows it or blocks its sight, and getting over or
        through them is easier by its Enlightenment, though never below difficulty 1.
      ease: 3
    - name: Terrific Charge
      keywords: Emotion
      text: >-
        Whoever stands in the path of its charge rolls Valour. Those who fail go weak with dread, and lose
        two dice from anything done with Strength or Dexterity until the scene ends. Paying Willpower shakes
        it off, and makes the payer immune to further charges in that scene.
      resist: Valour
      cases:
        - { label: Charging alone, difficulty: 1, willpower: 1 }
        - { label: Charging in formation, difficulty: 3, willpower: 3 }
      penalty: 2
      scope: physical
items:
  - { name: Serve the Flower Maiden, type: principle, icon: inner-self, system: { rating: 4 } }
  - { name: Keep My Puppet-Rider, type: principle, icon: inner-self, system: { rating: 4 } }
  - {
      name: "Beautiful Things, Especially Worn By Me",
      type: principle,
      icon: inner-self,
      system: { rating: 3 },
    }
  - { name: My Honour, type: principle, icon: inner-self, system: { rating: 3, virtue: valour } }
  - { name: Pomp and Pageantry, type: principle, icon: inner-self, system: { rating: 2 } }
