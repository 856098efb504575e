name: Emissary Of Heaven
type: move
icon: angel-wings
tint: blue
system:
  identifier: emissary-of-heaven
  trigger: >-
    You have more say in the spirit's price when you Conduct Prayers. On a 7–9, you rule out one price
    before the Storyteller chooses. On a 10+, the Storyteller rules out two, and you choose between the
    other two.
  alters:
    - move: conduct-prayers
      outcomes:
        strong:
          text: You choose the kind of price, and the Storyteller decides its details.
          picks: [{ chooser: storyteller, mode: bar, count: 2 }, { count: 1 }]
        weak:
          picks: [{ mode: bar, count: 1 }, { chooser: storyteller, count: 1 }]
