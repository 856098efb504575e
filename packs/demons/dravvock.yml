name: Dravvock
type: demon
icon: hound
tint: brass
system:
  epithet: the Toll Hounds
  description: >-
    A mastiff with a striped pole through its shoulders and a coin slot for a mouth. Set on any threshold,
    bridge or stair, it decides that the place is a border. Its summoner names the toll; the dravvock
    collects it, with total impartiality, until the end of time.
  purpose: A guard for any door or bridge, who cannot be moved or bribed.
  drawback: >-
    It charges its summoner too, and stands politely aside for any assassin who has the fare.
  uses: [war]
  enlightenment: 2
  physical: 5
  social: 2
  mental: 2
  styles:
    - { id: style1, name: None Shall Pass Style, attribute: physical, rating: 10 }
    - { id: style2, name: Rules Are Rules Style, attribute: social, rating: 8 }
    - { id: style3, name: Nose for Contraband Style, attribute: mental, rating: 8 }
  arms:
    - name: Barrier pole
      speed: 5
      accuracy: 1
      defence: 2
      rate: 2
      modes:
        - { damage: 4, kind: bashing }
  armour: { name: Hide of old coins, soak: 5 }
  urge: Let nothing cross unpaid.
  threats:
    - { label: "Drop the barrier pole across your neck", harm: 2 }
    - { label: "Fill your shoes with the weight of the unpaid toll" }
    - { label: "Declare a border between you and your friends" }
  charms:
    - name: Hold the Line
      text: >-
        Within five paces of its post it cannot be shoved, lifted or lured away. It gains 2 dice against
        anyone trying to get past.
      bonus: 2
      bonusScope: physical
    - name: Arrears
      text: >-
        Whoever slips by without paying finds that their shoes grow heavier at every step, unless they
        resist.
      resist: Conviction
      cases:
        - { difficulty: 2, willpower: 1 }
      penalty: 2
      scope: physical
items:
  - { name: No Exceptions, type: principle, icon: inner-self, system: { rating: 5, virtue: conviction } }
  - { name: Exact Change, type: principle, icon: inner-self, system: { rating: 2 } }
  - { name: My Post, type: principle, icon: inner-self, system: { rating: 3, virtue: valour } }
