name: Ysolmere
type: demon
icon: fruit-tree
tint: green
system:
  epithet: the Orchard Surgeons
  description: >-
    A stilt-legged thing of pruning hooks and green twine, which sees no difference between a patient and a
    pear tree. It can graft anything living to anything else, and the graft always takes. Its former
    patients are healthy, grateful, and in spring a little conspicuous.
  purpose: A surgeon who can replace any limb or organ.
  drawback: >-
    It takes its spare parts from whatever plant or animal is nearest, and adds one small experiment of its
    own to every operation.
  uses: [craft]
  enlightenment: 3
  physical: 3
  social: 2
  mental: 5
  styles:
    - { id: style1, name: Clean Cut Style, attribute: physical, rating: 9 }
    - { id: style2, name: Bedside Gardener Style, attribute: social, rating: 5 }
    - { id: style3, name: Scion and Stock Style, attribute: mental, rating: 14 }
    - { id: style4, name: Blight-Spotter Style, attribute: mental, rating: 10 }
  feeds: { joinBattle: attribute }
  arms:
    - name: Pruning hooks
      speed: 5
      accuracy: 2
      defence: 0
      rate: 3
      modes:
        - { damage: 3, kind: lethal }
  armour: { name: Bark wrappings, soak: 2 }
  urge: Grow one creature that bears every fruit.
  threats:
    - { label: "Prune what it thinks that you can spare", harm: 2 }
    - { label: "Graft something living into your wound", harm: 1 }
    - { label: "Dab you with sap, and wait for you to sleep" }
  charms:
    - name: It Always Takes
      text: >-
        It replaces a lost limb or organ with one from any living thing. The part works within a week and
        keeps a few of its old habits.
      ease: 2
    - name: Winter Sleep
      keywords: Poison
      text: >-
        A dab of its sap numbs a struggling patient. A willing one sleeps, without bleeding or worsening,
        until it is wiped off.
      resist: Physical
      cases:
        - { difficulty: 2 }
      penalty: 2
items:
  - {
      name: Nothing Living Is Wasted,
      type: principle,
      icon: inner-self,
      system: { rating: 4, virtue: compassion },
    }
  - { name: Hard Pruning Is Kindness, type: principle, icon: inner-self, system: { rating: 3 } }
  - { name: Curiosity About Hybrids, type: principle, icon: inner-self, system: { rating: 3 } }
