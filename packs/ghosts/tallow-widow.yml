name: Tallow Widow
type: demon
icon: candle-light
tint: silver
system:
  epithet: Who Waits Up
  nature: ghost
  description: >-
    An old woman made of candle drippings, with a small flame where her face was. Tallow widows died keeping
    a light in the window for someone who did not come, and still will not believe that nobody is coming. No
    traveller who can see a widow's flame is ever lost, and no one passes her door unnoticed.
  purpose: A beacon for travellers, and a watcher at the door.
  drawback: >-
    Sooner or later she decides that one of the summoner's friends is the one she was waiting for, and bars
    the door behind them.
  uses: [spying, travel]
  enlightenment: 1
  physical: 1
  social: 4
  mental: 3
  styles:
    - { id: style1, name: Supper Is Still Warm Style, attribute: social, rating: 9 }
    - { id: style2, name: Every Step on the Road Style, attribute: mental, rating: 10 }
  arms:
    - name: Hot wax
      speed: 5
      accuracy: 0
      defence: 0
      rate: 1
      modes:
        - { damage: 1, kind: lethal }
  urge: See them safely home.
  threats:
    - { label: "Call you by a dead man's name until you answer to it" }
    - { label: "Seal the door, and your hand on it, with wax", harm: 1 }
    - { label: "Lead you home, to a house that fell down long ago" }
  charms:
    - name: Light in the Window
      text: >-
        Anyone whose name she has been given sees her flame on the horizon, from any distance and through
        any weather.
    - name: Where Have You Been
      text: >-
        She quietly asks her victim, "Where have you been?" Unless they resist, they are tongue-tied with
        guilt.
      resist: Compassion
      cases: [{ difficulty: 2, willpower: 1 }]
      penalty: 2
      scope: social
items:
  - { name: They Are Only Late, type: principle, icon: inner-self, system: { rating: 5 } }
  - { name: Dislike of Draughts, type: principle, icon: inner-self, system: { rating: 2 } }
